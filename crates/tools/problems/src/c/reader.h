#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The reader comes last. It checks every byte; on bad input it says where, and exits with 1. */
enum { LONGEST_TOKEN = 255 };
/* The token last read. */
static unsigned char *token;
static size_t token_length;
void open_input(void);
void read_token(const char *expected);
uint32_t token_as_number(const char *expected, uint32_t most);
uint32_t read_number(const char *expected, uint32_t most);
void read_numbers(const char *expected, uint32_t most, uint32_t *numbers, size_t count);
void refuse(const char *expected);
void start_error(void);
/* Returns the exit code. */
int write_answer(const char *answer, size_t size);
