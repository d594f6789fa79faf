#include "moai/data/XmlFile.h"

#include <fmt/core.h>

#include <algorithm>

namespace tuff {
namespace {

// Returns the name in <?xml encoding="NAME"?>, or "".
std::string ReadDeclaredEncoding(std::string_view bytes) {
  // The parser keeps what it has read before an error, and only the first tag is wanted.
  const std::string_view firstTag = bytes.substr(0, bytes.find('>') + 1);
  pugi::xml_document document;
  document.load_buffer(firstTag.data(), firstTag.size(), pugi::parse_declaration,
                       pugi::encoding_utf8);
  const pugi::xml_node first = document.first_child();
  return first.type() == pugi::node_declaration ? first.attribute("encoding").value() : "";
}

}  // namespace

XmlFile::XmlFile(std::string bytes, unsigned parseOptions) {
  const std::string declared = ReadDeclaredEncoding(bytes);
  DecodedText decoded = DecodeText(std::move(bytes), declared);
  mText = std::move(decoded.text);
  mFault = std::move(decoded.fault);
  if (!declared.empty() && !mText.empty() && mText.find("<?") == std::string::npos) {
    // The declaration itself did not survive decoding, as when 8-bit text declares UTF-16.
    mFault = {1, fmt::format("the file declares {:.40}, but is not saved in it", declared)};
  }
  if (mFault) return;
  const pugi::xml_parse_result parsed =
      mDocument.load_buffer(mText.data(), mText.size(), parseOptions, pugi::encoding_utf8);
  if (!parsed) {
    mFault = {LineNumberAt(mText, static_cast<size_t>(parsed.offset)), parsed.description()};
  }
}

int XmlFile::GetLine(pugi::xml_node node) const {
  const auto offset = static_cast<size_t>(std::max<ptrdiff_t>(node.offset_debug(), 0));
  if (offset < mOffset) {
    mOffset = 0;
    mLine = 1;
  }
  mLine += LineNumberAt(std::string_view(mText).substr(mOffset), offset - mOffset) - 1;
  mOffset = offset;
  return mLine;
}

}  // namespace tuff
