/* Goes before each program, to tell the worker of all the memory that it asks for. Otherwise `malloc`
   would return null at the limit, and writing there does no harm in WebAssembly. */
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((import_module("newgame"), import_name("allocate"))) void __newgame_allocate(long);
void *__real_sbrk(long);
void *__wrap_sbrk(long bytes) {
    __newgame_allocate(bytes);
    return __real_sbrk(bytes);
}
#ifdef __cplusplus
}
#endif
