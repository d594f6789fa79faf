#include "uslua/USTypeInfo.h"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <typeindex>
#include <unordered_map>

namespace {

struct TypeRecords {
  // Never destroyed, as a context may still be running on another thread at exit.
  static TypeRecords& Get() {
    static auto* const records = new TypeRecords;
    return *records;
  }

  std::mutex mutex;
  std::vector<std::unique_ptr<USTypeInfo>> all;
  std::unordered_map<std::type_index, USTypeInfo*> byType;
};

}  // namespace

USTypeInfo::USTypeInfo(const std::type_info& type, size_t id)
    : mId(id), mCppType(type), mName(NameOf(type)) {}

USTypeInfo& USTypeInfo::Find(const std::type_info& type, bool isForPlugin) {
  TypeRecords& records = TypeRecords::Get();
  const std::lock_guard lock(records.mutex);
  USTypeInfo*& record = records.byType[type];
  if (!record) record = records.all.emplace_back(new USTypeInfo(type, records.all.size())).get();
  record->mIsOnlyForPlugins = record->mIsOnlyForPlugins && isForPlugin;
  return *record;
}

void USTypeInfo::RetirePluginTypes() {
  TypeRecords& records = TypeRecords::Get();
  const std::lock_guard lock(records.mutex);
  std::erase_if(records.byType, [](const auto& entry) { return entry.second->mIsOnlyForPlugins; });
}

std::string USTypeInfo::NameOf(const std::type_info& type) {
  const std::unique_ptr<char, decltype(&std::free)> name(
      abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), &std::free);
  const std::string qualified = name ? name.get() : type.name();
  // Scripts know a class without its namespaces.
  const size_t scope = qualified.rfind("::", qualified.find('<'));
  return scope == std::string::npos ? qualified : qualified.substr(scope + 2);
}

void USTypeInfo::AddBase(const USTypeInfo& base, UpcastFunction upcast) {
  // Each of a class's constructors lists the same bases.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (std::ranges::count(mBases, &base, &DirectBase::type) == 0) mBases.push_back({&base, upcast});
}

std::vector<const USTypeInfo*> USTypeInfo::GetBases() const {
  std::vector<const USTypeInfo*> bases;
  bases.reserve(mBases.size());
  for (const DirectBase& base : mBases) bases.push_back(base.type);
  return bases;
}

bool USTypeInfo::DerivesFrom(const USTypeInfo& ancestor) const {
  return this == &ancestor ||
         std::any_of(mBases.begin(), mBases.end(),
                     [&](const DirectBase& base) { return base.type->DerivesFrom(ancestor); });
}

void* USTypeInfo::Upcast(void* self, const USTypeInfo& target) const {
  if (this == &target) return self;
  for (const DirectBase& base : mBases) {
    if (void* part = base.type->Upcast(base.upcast(self), target)) return part;
  }
  return nullptr;
}

void USTypeInfo::MeasureOnce(void* self, const void* root) {
  std::call_once(mMeasured, [&] { RecordOffsets(*this, self, root); });
  mIsMeasured.store(true, std::memory_order_release);
}

void USTypeInfo::RecordOffsets(const USTypeInfo& ancestor, void* part, const void* root) {
  if (ancestor.mId >= mOffsets.size()) mOffsets.resize(ancestor.mId + 1, kUnrelated);
  if (mOffsets[ancestor.mId] != kUnrelated) return;
  mOffsets[ancestor.mId] =
      static_cast<int32_t>(static_cast<const char*>(part) - static_cast<const char*>(root));
  for (const DirectBase& base : ancestor.mBases) RecordOffsets(*base.type, base.upcast(part), root);
}
