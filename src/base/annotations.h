/* Marks for the compiler and for xgettext. None changes what the code does. */
#ifndef PURI_ANNOTATIONS_H
#define PURI_ANNOTATIONS_H

/* Text that needs a Korean translation, which is looked up later, when it is shown. */
#define N_(text) text

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define VPRINTF_LIKE(format_index) __attribute__((format(printf, format_index, 0)))
#define RETURNS_FORMAT(format_index) __attribute__((format_arg(format_index)))
#define NEVER_NULL __attribute__((returns_nonnull))
#else
#define PRINTF_LIKE(format_index)
#define VPRINTF_LIKE(format_index)
#define RETURNS_FORMAT(format_index)
#define NEVER_NULL
#endif

#endif
