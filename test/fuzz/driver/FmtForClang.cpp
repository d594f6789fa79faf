#include <fmt/format.h>

// Clang mangles this name differently from the GCC that built the system's fmt 9.
#if defined(__clang__) && FMT_VERSION / 10000 == 9
template void fmt::detail::vformat_to(buffer<char>&, string_view,
                                      basic_format_args<FMT_BUFFER_CONTEXT(char)>, locale_ref);
#endif
