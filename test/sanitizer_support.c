/* Linked into each executable of the `sanitize` preset. */

/* Mesa keeps some blocks in static variables, which look like leaks once its driver is unloaded.
 * So nothing is. */
__attribute__((visibility("default"))) int dlclose(void* library) {
  (void)library;
  return 0;
}

/* The leak checker guesses the size of a loaded library's thread-local block from its address. A
 * wrong guess crashes it. */
/* NOLINTNEXTLINE(*-reserved-identifier, cert-dcl*, readability-identifier-naming) */
__attribute__((visibility("default"))) const char* __asan_default_options(void) {
  return "intercept_tls_get_addr=0";
}
