#pragma once

#include <pugixml.hpp>
#include <string>

#include "moai/core/Unicode.h"

namespace tuff {

// An XML document, decoded from the encoding that it states and then parsed.
class XmlFile {
 public:
  XmlFile(std::string bytes, unsigned parseOptions);

  // Says why the file could not be decoded or parsed, if so.
  const TextFault& GetFault() const { return mFault; }
  pugi::xml_node GetRoot() const { return mDocument.document_element(); }
  // Takes linear time in all if nodes are asked for in the order of the file.
  int GetLine(pugi::xml_node node) const;

 private:
  std::string mText;
  pugi::xml_document mDocument;
  TextFault mFault;
  // The last place whose line was counted.
  mutable size_t mOffset = 0;
  mutable int mLine = 1;
};

}  // namespace tuff
