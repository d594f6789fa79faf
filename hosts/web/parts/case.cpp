// The only users of utf8proc's large tables, under names that the engine's copy of it lacks.
#include <utf8proc.h>

extern "C" {
utf8proc_int32_t case_to_lower(utf8proc_int32_t letter) { return utf8proc_tolower(letter); }
utf8proc_int32_t case_to_upper(utf8proc_int32_t letter) { return utf8proc_toupper(letter); }
utf8proc_ssize_t case_map(const utf8proc_uint8_t* text, utf8proc_ssize_t size,
                          utf8proc_uint8_t** mapped, utf8proc_option_t options) {
  return utf8proc_map(text, size, mapped, options);
}
utf8proc_bool case_breaks_grapheme(utf8proc_int32_t before, utf8proc_int32_t after,
                                   utf8proc_int32_t* state) {
  return utf8proc_grapheme_break_stateful(before, after, state);
}
}
