#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned char byte;
typedef uint32_t u32;
typedef uint64_t u64;

/* The reader comes last. It checks every byte; on bad input it says where, and exits with 1. */
enum { LONGEST_TOKEN = 255 };
/* The token last read. */
static byte *token;
static size_t token_length;
void open_input(void);
void read_token(const char *expected);
u32 token_as_number(const char *expected, u32 most);
u32 read_number(const char *expected, u32 most);
void read_numbers(const char *expected, u32 most, u32 *numbers, size_t count);
void refuse(const char *expected);
void start_error(void);
/* Returns the exit code. */
int write_answer(const char *answer, size_t size);
