#include "moai/looks/MOAIFragmentShader.h"

#include <fmt/ranges.h>

#include "moai/animation/MOAIEaseDriver.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GlslTranslator.h"
#include "moai/looks/Looks.h"
#include "moai/shortcuts/Shortcuts.h"

namespace {

// Undoes TranslateGlslName, for messages.
std::string_view NameAsWritten(std::string_view name) {
  const std::string_view rest = name.substr(name.find('_') + 1);
  return tuff::TranslateGlslName(rest) == name ? rest : name;
}

}  // namespace

MOAIFragmentShader::Value& MOAIFragmentShader::RequireValue(std::string_view name) {
  // Only an old source's names are translated.
  const std::string translated = tuff::TranslateGlslName(name);
  const Value* value = FindValue(name);
  if (!value) value = FindValue(translated);
  if (value) return mValues[static_cast<size_t>(value - mValues.data())];

  std::vector<std::string_view> names;
  for (size_t i = 0; mLatest && i < mLatest->source.uniforms.size(); ++i) {
    const tuff::UniformDeclaration& uniform = mLatest->source.uniforms[i];
    if (uniform.name == name || uniform.name == translated) {
      if (uniform.shape) USRefuse<"uniform.automatic", "the engine sets the uniform \"{}\"">(name);
      USRefuse<"uniform.unsettable", "the uniform \"{}\" is a {}, which a script cannot set">(
          name, uniform.type);
    }
    // The engine fills those whose names end in an underscore.
    if (FindValue(uniform.name) && !uniform.name.ends_with('_'))
      names.push_back(NameAsWritten(uniform.name));
  }
  USRefuse<"uniform.unknown", "\"{}\" has no uniform called \"{:.100}\"; it has {}">(
      mName, name, names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", ")));
}

std::vector<float> MOAIFragmentShader::ReadValue(const Value& value, const USLuaRef& given) const {
  const std::string what = fmt::format("the uniform \"{}\"", NameAsWritten(value.name));
  if (value.count == 0) USRefuse<"uniform.notNumeric", "{} is a texture">(what);
  std::vector<float> numbers;
  const int type = given.GetType();
  if (type == LUA_TNUMBER) {
    numbers = {given.As(0.f)};
    if (!std::isfinite(numbers[0]))
      USRefuse<"uniform.notFinite", "{} must be finite, got {}">(what, numbers[0]);
  } else if (type == LUA_TBOOLEAN) {
    numbers = {given.As(false) ? 1.f : 0.f};
  } else if (type == LUA_TSTRING && (value.count == 3 || value.count == 4)) {
    const tuff::Color color = tuff::ReadColor(given, what);
    numbers = {color.r, color.g, color.b, color.a};
    numbers.resize(value.count);
  } else if (type == LUA_TTABLE) {
    numbers = tuff::ReadNumbers(given, what, value.count);
  }
  if (numbers.size() != value.count)
    USRefuse<"uniform.numberCount", "{} of \"{}\" takes {} number{}">(what, mName, value.count,
                                                                      value.count > 1 ? "s" : "");
  return numbers;
}

void MOAIFragmentShader::SetTextureFromLua(Value& value, const USLuaRef& given) {
  const size_t index = static_cast<size_t>(&value - mValues.data());
  USRef<MOAITextureBase> texture(given.AsObject<MOAITextureBase>());
  if (given.GetType() == LUA_TSTRING) {
    texture = tuff::RequireResource<MOAITextureBase>(given.As<std::string>({}), "a picture");
  } else if (!texture && given.GetType() != LUA_TNIL) {
    USRefuse<"uniform.needsTexture", "the uniform \"{}\" takes a texture or a picture's path">(
        NameAsWritten(value.name));
  }
  USDrawBuffer::FlushIfDrawing();
  mValues[index].held.Set(*this, texture.Get());
  mValues[index].texture = texture.Get();
}

void MOAIFragmentShader::SetFromLua(std::string_view name, const USLuaRef& given) {
  Value& value = RequireValue(name);
  if (value.count == 0) return SetTextureFromLua(value, given);
  const std::vector<float> numbers = ReadValue(value, given);
  USDrawBuffer::FlushIfDrawing();
  std::copy(numbers.begin(), numbers.end(), &mNumbers[value.first]);
  ScheduleUpdate();
}

void MOAIFragmentShader::SetAllFromLua(const USLuaRef& table) {
  table.ForEach([&](const USLuaRef& name, const USLuaRef& value) {
    SetFromLua(name.As<std::string>({}), value);
  });
}

USRef<MOAIEaseDriver> MOAIFragmentShader::Seek(std::string_view name, const USLuaRef& goal,
                                               float length, tuff::Ease ease) {
  const Value& value = RequireValue(name);
  const std::vector<float> goals = ReadValue(value, goal);
  if (!(length > 0)) {
    SetFromLua(name, goal);
    return {};
  }
  std::vector<MOAIEaseDriver::Change> changes;
  for (size_t i = 0; i < goals.size(); ++i) {
    const size_t index = value.first + i;
    changes.push_back({static_cast<AttrId>(index + 1), goals[i] - mNumbers[index]});
  }
  return MOAIEaseDriver::Move(*this, changes, length, ease, true);
}

void MOAIFragmentShader::RegisterLuaClass(USLuaState& state) {
  MOAIShader::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAIFragmentShader::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIFragmentShader;
  MOAIShader::RegisterLuaFuncs(state);
  state.Method(
      "get", "Returns the numbers of a uniform.",
      [](Self& self, std::string_view name) {
        const Value& value = self.RequireValue(name);
        const float* first = self.mNumbers.data() + value.first;
        return USLuaSpread<float>{std::vector<float>(first, first + value.count)};
      },
      "name");
  state.Method(
      "getAttrId", "Returns the attribute of a uniform's first number; the others follow it.",
      [](Self& self, std::string_view name) {
        const Value& value = self.RequireValue(name);
        if (value.count == 0)
          USRefuse<"uniform.isTexture", "the uniform \"{}\" is a texture">(name);
        return static_cast<AttrId>(value.first + 1);
      },
      "name");
  state
      .Method(
          "seek", "Eases a uniform to a number, an array of numbers or a colour.",
          [](Self& self, std::string_view name, USLuaValue goal, float length, tuff::Ease ease) {
            return self.Seek(name, USLuaRef(goal), length, ease);
          },
          "name", "goal", "length", Opt("mode", tuff::Ease::Smooth))
      .Takes("name: string, goal: number|number[]|string, length: number, mode?: integer");
  state
      .Method(
          "set", "Sets a uniform to numbers, a boolean, a colour, a texture or a picture's path.",
          [](Self& self, std::string_view name, USLuaArgs values) {
            if (values.count <= 1) return self.SetFromLua(name, USLuaRef(values[0]));
            const USLuaRef array = USLuaRef::NewTable();
            for (int i = 0; i < values.count; ++i) array.Set(i + 1, USLuaRef(values[i]));
            self.SetFromLua(name, array);
          },
          "name", "values")
      .Takes("name: string, ...: any");
}

void tuff::RegisterShaderShortcuts(USLuaState& state) {
  state.Function(
      "fromFile", "Returns a shader whose fragment stage is a file, with uniforms set by name.",
      [](const std::string& path, USLuaTable uniforms) {
        USRef<MOAIFragmentShader> shader = USNew<MOAIFragmentShader>();
        shader->LoadFile(path);
        shader->SetAllFromLua(USLuaRef(uniforms));
        return shader;
      },
      "path", Opt("uniforms"));
}
