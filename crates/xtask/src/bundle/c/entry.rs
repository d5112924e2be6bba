//! The Rust side of a C submission. This is no module of xtask: it is compiled with the solver.

mod entry {
    use crate::{Kernel, Scanner, Source, solver};
    use alloc::{format, string::String};
    use core::alloc::{GlobalAlloc, Layout};
    use core::ffi::{CStr, c_char, c_int};

    /// Returns the number of bytes read, or a negated `errno`.
    type Read = unsafe extern "C" fn(buffer: *mut u8, size: usize) -> isize;
    /// Takes the answer, or the error, and returns the exit code.
    type Finish = unsafe extern "C" fn(text: *const u8, length: usize) -> c_int;

    unsafe extern "C" {
        fn malloc(size: usize) -> *mut u8;
        fn calloc(count: usize, size: usize) -> *mut u8;
        fn realloc(block: *mut u8, size: usize) -> *mut u8;
        fn free(block: *mut u8);
        fn strerror(code: c_int) -> *const c_char;
        safe fn abort() -> !;
    }

    /// # Safety
    ///
    /// `has_avx2` must be true to the CPU, and each callback must keep within the bytes it is given.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn topk_solve(has_avx2: c_int, read: Read, answer: Finish, refuse: Finish) -> c_int {
        // SAFETY: as the caller promises; both texts outlive their calls.
        unsafe {
            let kernel = if has_avx2 != 0 { Kernel::avx2_unchecked() } else { Kernel::PORTABLE };
            match solver::solve(&mut Scanner::new(&mut Reader(read), kernel)) {
                Ok(text) => answer(text.as_bytes().as_ptr(), text.as_bytes().len()),
                Err(error) => refuse(error.0.as_ptr(), error.0.len()),
            }
        }
    }

    struct Reader(Read);

    impl Source for Reader {
        fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize, String> {
            // SAFETY: the pointer and the size are those of one slice.
            let length = unsafe { self.0(buffer.as_mut_ptr(), buffer.len()) };
            usize::try_from(length).map_err(|_| {
                let code = length.unsigned_abs();
                // SAFETY: `strerror` always gives a terminated string, and there is one thread.
                let reason = unsafe { CStr::from_ptr(strerror(code as c_int)) };
                format!("cannot read: {} (os error {code})", reason.to_str().unwrap_or(""))
            })
        }
    }

    #[global_allocator]
    static HEAP: Heap = Heap;
    struct Heap;

    // SAFETY: `malloc` aligns to 16 bytes, and the solvers put nothing stricter on the heap.
    unsafe impl GlobalAlloc for Heap {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            // SAFETY: any size is allowed.
            unsafe { malloc(layout.size()) }
        }

        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            // SAFETY: any size is allowed.
            unsafe { calloc(layout.size(), 1) }
        }

        unsafe fn realloc(&self, block: *mut u8, _: Layout, size: usize) -> *mut u8 {
            // SAFETY: the caller got `block` from this allocator.
            unsafe { realloc(block, size) }
        }

        unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
            // SAFETY: the caller got `block` from this allocator.
            unsafe { free(block) }
        }
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        abort()
    }
}
