#include "moai/particles/ParticlePool.h"

#include "moai/particles/MOAIParticleState.h"

namespace tuff {

void ParticlePool::Reserve(size_t capacity, size_t registerCount) {
  registerCount = std::min(registerCount, kMaxParticleRegisters);
  mTable.Reserve(capacity, ParticleBlock::FIRST_REGISTER + registerCount);
  mTenancies.clear();
  mCapacity = capacity;
  mRegisterCount = registerCount;
}

ParticleBlock ParticlePool::GetBlock(size_t first, size_t count) const {
  return {count,  mTable.GetColumn(0) + first, mTable.GetStride(), mRegisterCount, nullptr, nullptr,
          mColor, &ParticleRandom::Get()};
}

bool ParticlePool::MakeRoomForPlugin(const MOAIParticleState& state) {
  if (mTable.Widen(ParticleBlock::FIRST_REGISTER + mRegisterCount + state.GetPluginColumnCount())) {
    return true;
  }
  USWarn<"particles.tooMany", "{} particles with this plugin are not within the limit of 1 GiB">(
      mCapacity);
  return false;
}

size_t ParticlePool::Push(std::span<const ParticleSeed> seeds, MOAIParticleState& state) {
  if (mCapacity == 0 || !MakeRoomForPlugin(state)) return 0;
  size_t born = 0;
  while (const size_t count = std::min({seeds.size() - born, GetRoom(), kMaxLanes})) {
    const size_t replaced = std::max(GetCount() + count, mCapacity) - mCapacity;
    for (size_t row = 0; row < replaced; ++row) Leave(GetTenancies()[row], 1);
    mTable.DropOldest(replaced);

    const size_t first = GetCount();
    mTable.Append(count);
    for (size_t column = ParticleBlock::FIRST_REGISTER; column < mTable.GetColumnCount();
         ++column) {
      std::fill_n(mTable.GetColumn(column) + first, count, 0);
    }
    for (size_t row = first; row < first + count; ++row) {
      const ParticleSeed& seed = seeds[born++];
      mTable.GetColumn(ParticleBlock::X)[row] = seed.position.x;
      mTable.GetColumn(ParticleBlock::Y)[row] = seed.position.y;
      mTable.GetColumn(ParticleBlock::DX)[row] = seed.velocity.x;
      mTable.GetColumn(ParticleBlock::DY)[row] = seed.velocity.y;
    }
    Enter(first, count, state);
  }
  return born;
}

void ParticlePool::Enter(size_t first, size_t count, MOAIParticleState& state) {
  const auto findTenancy = [this](const MOAIParticleState* wanted) {
    return std::find_if(mTenancies.begin(), mTenancies.end(), [wanted](const Tenancy& tenancy) {
      return wanted ? tenancy.state.Get() == wanted : tenancy.particles == 0;
    });
  };
  auto tenancy = findTenancy(&state);
  if (tenancy == mTenancies.end()) tenancy = findTenancy(nullptr);
  if (tenancy == mTenancies.end()) tenancy = mTenancies.emplace(tenancy);
  tenancy->state.Set(mOwner, &state);
  tenancy->particles += count;
  std::fill_n(GetTenancies() + first, count, static_cast<uint32_t>(tenancy - mTenancies.begin()));
  state.Enter(GetBlock(first, count), mSprites);
}

void ParticlePool::Leave(uint32_t tenancy, size_t count) {
  mTenancies[tenancy].particles -= count;
  if (mTenancies[tenancy].particles == 0) mTenancies[tenancy].state.Clear();
}

void ParticlePool::Update(float step) {
  for (size_t first = 0; first < GetCount();) {
    MOAIParticleState* state = mTenancies[GetTenancies()[first]].state;
    const size_t count = MeasureBlock(first, state, step);
    if (state && MakeRoomForPlugin(*state)) {
      state->Update(GetBlock(first, count), step, mSprites);
      Expire(first, count, state->GetNext());
    } else {
      Kill(first, count);
    }
    first += count;
  }
  mTable.Erase(mDeadRows);
  mDeadRows.clear();
}

size_t ParticlePool::MeasureBlock(size_t first, const MOAIParticleState* state, float step) const {
  const uint32_t* tenancies = GetTenancies() + first;
  size_t count = std::min(kMaxLanes, GetCount() - first);
  if (mTenancies.size() > 1) {
    const uint32_t* other = std::find_if(tenancies, tenancies + count,
                                         [=](uint32_t tenancy) { return tenancy != *tenancies; });
    count = static_cast<size_t>(other - tenancies);
  }
  if (state && state->MustLeaveInOrder()) {
    const float* ages = mTable.GetColumn(ParticleBlock::AGE) + first;
    const float* terms = mTable.GetColumn(ParticleBlock::TERM) + first;
    for (size_t lane = 0; lane < count; ++lane) {
      if (!(ages[lane] + step < terms[lane])) return lane + 1;
    }
  }
  return count;
}

// Each particle whose term is over enters its next state, or dies.
void ParticlePool::Expire(size_t first, size_t count, MOAIParticleState* next) {
  const auto isOver = [this](size_t row) {
    return !(mTable.GetColumn(ParticleBlock::AGE)[row] <
             mTable.GetColumn(ParticleBlock::TERM)[row]);
  };
  int32_t expired = 0;
  ForEachLane(count, [&](size_t lane) { expired += isOver(first + lane) ? 1 : 0; });
  if (expired == 0) return;
  if (next && !MakeRoomForPlugin(*next)) next = nullptr;

  const size_t end = first + count;
  for (size_t row = first; row < end; ++row) {
    const size_t runStart = row;
    while (row < end && isOver(row)) ++row;
    if (row == runStart) continue;
    if (next) {
      Leave(GetTenancies()[runStart], row - runStart);
      Enter(runStart, row - runStart, *next);
    } else {
      Kill(runStart, row - runStart);
    }
  }
}

void ParticlePool::Kill(size_t first, size_t count) {
  Leave(GetTenancies()[first], count);
  for (size_t row = first; row < first + count; ++row) {
    mDeadRows.push_back(static_cast<uint32_t>(row));
  }
}

}  // namespace tuff
