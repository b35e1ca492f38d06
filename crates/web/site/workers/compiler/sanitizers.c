/* The library behind the checked build's sanitizers, which this Clang comes without. It stops the
   program in the words of the real one, so that the judge reads both alike.

   The byte at address A / 8 is the shadow of the eight bytes at A. It is 0 if all of them may be used,
   1 to 7 if only the first so many, and else the reason why none. Shadows lie at the stack's far end. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { STACK = 0xf1, RETURNED = 0xf5, OUT_OF_SCOPE = 0xf8, GLOBAL = 0xf9, HEAP = 0xfa, FREED = 0xfd };
/* The bytes kept clear on each side of an allocation, and what fills it at first. */
enum { MARGIN = 64, UNSET = 0xfe };

#define STOP(...) (fprintf(stderr, __VA_ARGS__), __builtin_trap())

static uint8_t *shadow(const void *at) { return (uint8_t *) ((uintptr_t) at / 8); }

/* Of the `room` bytes at `start`, the first `size` may be used. */
static void mark(const void *start, size_t size, size_t room, uint8_t reason) {
    memset(shadow(start), reason, room / 8);
    memset(shadow(start), 0, size / 8);
    if (size % 8) shadow(start)[size / 8] = size % 8;
}

static void check(const char *start, size_t size) {
    for (uintptr_t at = (uintptr_t) start, end = at + size; at < end; at = (at | 7) + 1) {
        uint8_t *state = shadow((void *) at);
        if (*state == 0 || (*state < 8 && end <= (at & ~7) + *state)) continue;
        uint8_t reason = *state < 8 ? state[1] : *state;
        STOP("ERROR: AddressSanitizer: %s\n", reason == FREED          ? "heap-use-after-free"
                                              : reason == RETURNED     ? "stack-use-after-return"
                                              : reason == OUT_OF_SCOPE ? "stack-use-after-scope"
                                              : reason == HEAP         ? "heap-buffer-overflow"
                                              : reason == GLOBAL       ? "global-buffer-overflow"
                                                                       : "stack-buffer-overflow");
    }
}

/* The compiler calls these before each access. */
#define ACCESS(size)                                        \
    void __asan_load##size(char *at) { check(at, size); } \
    void __asan_store##size(char *at) { check(at, size); }
ACCESS(1) ACCESS(2) ACCESS(4) ACCESS(8) ACCESS(16)
void __asan_loadN(char *at, size_t size) { check(at, size); }
void __asan_storeN(char *at, size_t size) { check(at, size); }
void *__asan_memset(void *to, int byte, size_t size) { return check(to, size), memset(to, byte, size); }
void *__asan_memmove(void *to, void *from, size_t size) {
    return check(to, size), check(from, size), memmove(to, from, size);
}
void *__asan_memcpy(void *to, void *from, size_t size) { return __asan_memmove(to, from, size); }

struct Global {
    void *start;
    size_t size, room, unused[5];
};
void __asan_register_globals(struct Global *all, size_t count) {
    for (struct Global *it = all; it < all + count; it++) mark(it->start, it->size, it->room, GLOBAL);
}

/* Memory is never used twice, so what was freed stays marked. */
void *__real_malloc(size_t);
void *__wrap_malloc(size_t size) {
    size_t room = (size + 7) / 8 * 8 + MARGIN;
    char *margin = room < size ? NULL : __real_malloc(MARGIN + room);
    if (!margin) return NULL;
    mark(margin, 0, MARGIN, HEAP);
    mark(margin + MARGIN, size, room, HEAP);
    *(size_t *) margin = size;
    return memset(margin + MARGIN, UNSET, size);
}
static size_t size_of(char *start) { return *(size_t *) (start - MARGIN); }
void __wrap_free(char *start) {
    if (start && *shadow(start) == FREED) STOP("ERROR: AddressSanitizer: attempting double-free\n");
    if (start && shadow(start)[-1] == HEAP) memset(shadow(start), FREED, (size_of(start) + 7) / 8);
}
void *__wrap_calloc(size_t count, size_t size) {
    void *start = __builtin_mul_overflow(count, size, &size) ? NULL : __wrap_malloc(size);
    return start ? memset(start, 0, size) : NULL;
}
void *__wrap_realloc(char *old, size_t size) {
    void *moved = __wrap_malloc(size);
    if (!moved) return NULL;
    if (old) memcpy(moved, old, size_of(old) < size ? size_of(old) : size);
    __wrap_free(old);
    return moved;
}

/* A function's locals get a frame off the stack, so that they stay marked after it has returned. The
   frame's last word points at a flag that the function clears. With no frame, it uses the stack. */
#define LAST_WORD(frame, class) ((char **) (frame + (64 << class)) - 1)
#define FRAMES(class)                                                          \
    void *__asan_stack_malloc_always_##class(size_t size) {                    \
        static _Alignas(64) char frames[16][64 << class], is_taken[16], next;  \
        next = (next + 1) % 16;                                                \
        if (is_taken[next]) return NULL;                                       \
        is_taken[next] = 1;                                                    \
        *LAST_WORD(frames[next], class) = &is_taken[next];                     \
        mark(frames[next], size, 64 << class, STACK);                          \
        return frames[next];                                                   \
    }                                                                          \
    void __asan_stack_free_##class(char *frame, size_t size) {                 \
        **LAST_WORD(frame, class) = 0;                                         \
        mark(frame, 0, size, RETURNED);                                        \
    }
FRAMES(0) FRAMES(1) FRAMES(2) FRAMES(3) FRAMES(4) FRAMES(5) FRAMES(6) FRAMES(7) FRAMES(8) FRAMES(9) FRAMES(10)

#define SET_SHADOW(byte) \
    void __asan_set_shadow_##byte(void *start, size_t size) { memset(start, 0x##byte, size); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3) SET_SHADOW(f5) SET_SHADOW(f8)

/* The compiler and libc++ call these too, and nothing here needs them. */
void __asan_init(void) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_handle_no_return(void) {}
void __asan_unregister_globals(void *all, size_t count) {}
void __sanitizer_annotate_contiguous_container(void *start, void *end, void *old_size, void *size) {}
void __sanitizer_annotate_double_ended_contiguous_container(void *start, void *end, void *old_front,
                                                            void *old_back, void *front, void *back) {}

/* The checks for undefined behaviour that have more to say than a trap. */
struct Type {
    uint16_t kind, width;
    char name[];
};
struct Site {
    const char *file;
    unsigned line, column;
    struct Type *type, *index_type;
};
#define UNDEFINED(site, format, ...) \
    STOP("%s:%u:%u: runtime error: " format "\n", site->file, site->line, site->column, ##__VA_ARGS__)

void __ubsan_handle_out_of_bounds_abort(struct Site *site, intptr_t index) {
    /* `width` is twice the logarithm of the bits, plus 1 for a sign. More than 32 come by address. */
    int bits = 1 << site->index_type->width / 2, spare = site->index_type->width % 2 ? 32 - bits : 0;
    long long value = bits > 32 ? *(long long *) index : index << spare >> spare;
    UNDEFINED(site, "index %lld out of bounds for type %s", value, site->type->name);
}
void __ubsan_handle_missing_return(struct Site *site) {
    UNDEFINED(site, "execution reached the end of a value-returning function");
}
void __ubsan_handle_type_mismatch_v1_abort(struct Site *site, void *at) { UNDEFINED(site, "null pointer"); }
#define OVERFLOW(operation)                                                                            \
    void __ubsan_handle_##operation##_overflow_abort(struct Site *site, void *left, void *right) { \
        UNDEFINED(site, "signed integer overflow");                                                    \
    }
OVERFLOW(add) OVERFLOW(sub) OVERFLOW(mul)
void __ubsan_handle_negate_overflow_abort(struct Site *site, void *value) { UNDEFINED(site, "signed integer overflow"); }
void __ubsan_handle_divrem_overflow_abort(struct Site *site, void *left, void *right) { UNDEFINED(site, "signed integer overflow"); }
