/* Linked into each executable of the `sanitize` preset. Mesa keeps some blocks in static variables,
 * which look like leaks once its driver is unloaded. So nothing is. */
__attribute__((visibility("default"))) int dlclose(void* library) {
  (void)library;
  return 0;
}
