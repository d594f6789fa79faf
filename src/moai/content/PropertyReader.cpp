#include "moai/content/MapReading.h"

namespace tuff::tiled {
namespace {

// NOLINTBEGIN(misc-no-recursion): as deep as the parsers allow
SjsonValue ReadPropertyValue(ContentFiles& files, const Fields& property) {
  using Kind = SjsonValue::Kind;
  const std::string type = property.Text("type");
  SjsonValue value;
  if (const SjsonValue* written = property.Find("value")) value = *written;
  value.key = property.Text("name");
  if (type == "class" && value.kind != Kind::Object) {
    value.kind = Kind::Object;
    value.items = ReadProperties(files, property);
  } else if (type == "list") {
    const bool isJson = value.kind == Kind::Array;
    value.kind = Kind::Array;
    value.items.clear();
    for (const SjsonValue& item : property.List(isJson ? "value" : "items")) {
      value.items.push_back(ReadPropertyValue(files, Fields(item)));
    }
  } else if (type == "int" || type == "float" || type == "object") {
    value.number = Fields::ToNumber(value);
    value.kind = Kind::Number;
  } else if (type == "bool") {
    value.number = Fields::ToFlag(value) ? 1 : 0;
    value.kind = Kind::Boolean;
  } else if (type == "file" && !value.text.empty()) {
    value.text = files.Name(files.Resolve(value.text));
  }
  return value;
}

}  // namespace

Properties ReadProperties(ContentFiles& files, const Fields& owner) {
  const SjsonValue* written = owner.Find("properties");
  if (!written) return {};
  Properties properties;
  if (written->kind == SjsonValue::Kind::Object) {
    properties = written->items;  // Before Tiled 1.2.
  } else {
    for (const SjsonValue& entry : owner.List("properties")) {
      properties.push_back(ReadPropertyValue(files, Fields(entry)));
    }
  }
  files.Spend(WeighProperties(properties), written->line);
  return properties;
}
// NOLINTEND(misc-no-recursion)

std::string ReadType(const Fields& owner, std::string_view fallback) {
  std::string type = owner.Text("type");
  if (type.empty()) type = owner.Text("class");
  return type.empty() ? std::string(fallback) : type;
}

}  // namespace tuff::tiled
