#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <set>
#include <span>
#include <vector>

#include "uslua/USPool.h"

TEST_CASE("a pool's blocks are aligned and never overlap") {
  const USPool::Owner pool = USPool::Create();
  std::mt19937 random(1);  // NOLINT(cert-msc*)
  std::vector<std::span<char>> blocks(3000);
  const auto release = [&](std::span<char>& block) {
    if (block.empty()) return;
    const auto mark = static_cast<char>(&block - blocks.data());
    REQUIRE(std::ranges::count(block, mark) == std::ssize(block));
    USPool::Free(block.data(), block.size());
  };
  for (int round = 0; round < 30000; ++round) {
    const size_t slot = random() % blocks.size();
    release(blocks[slot]);
    const size_t size = 1 + random() % 700;
    blocks[slot] = {static_cast<char*>(pool->Allocate(size)), size};
    REQUIRE(reinterpret_cast<uintptr_t>(blocks[slot].data()) % (size % 16 == 0 ? 16 : 8) == 0);
    std::ranges::fill(blocks[slot], static_cast<char>(slot));
  }
  std::ranges::for_each(blocks, release);
}

#ifndef __SANITIZE_ADDRESS__
TEST_CASE("after random frees, a pool hands out neighbours and does not grow") {
  constexpr size_t kSize = 448;
  constexpr size_t kCount = 10000;
  const USPool::Owner pool = USPool::Create();
  std::mt19937 random(1);  // NOLINT(cert-msc*)
  std::set<char*> everUsed;
  for (int round = 0; round < 5; ++round) {
    std::vector<char*> blocks;
    size_t neighbours = 0;
    while (blocks.size() < kCount) {
      auto* block = static_cast<char*>(pool->Allocate(kSize));
      if (!blocks.empty() && block == blocks.back() + kSize) ++neighbours;
      blocks.push_back(block);
    }
    CHECK(neighbours > kCount * 99 / 100);
    everUsed.insert(blocks.begin(), blocks.end());
    std::ranges::shuffle(blocks, random);
    for (char* block : blocks) USPool::Free(block, kSize);
  }
  CHECK(everUsed.size() < kCount * 11 / 10);
}
#endif
