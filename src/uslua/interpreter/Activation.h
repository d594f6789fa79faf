#pragma once

#include <cmath>

#include "uslua/interpreter/Tables.h"

namespace tuff::lua51 {

// The running Lua function, and what each of its instructions does. All is inlined into the loop,
// so that the members stay in registers. A method that returns false has changed nothing, and
// leaves the instruction to Lua's own loop. Lua's errors jump over it, so it has no destructor.
class Activation {
 public:
  explicit Activation(State& state) : mState(state) {}

  // Takes up the function that the state is in.
  void Enter() {
    mNext = mState.nextInstruction;
    mBase = mState.base;
    mConstants = GetClosure().prototype->constants;
  }

  // Returns its opcode.
  uint32_t Fetch() {
    mInstruction = *mNext++;
    return mInstruction & 0x3fU;
  }
  void Unfetch() { mState.nextInstruction = mNext - 1; }
  void Suspend() { mState.nextInstruction = mNext; }
  // A signal or another thread may set one, so a loop asks in each round.
  bool HasHook() const { return *static_cast<volatile uint8_t*>(&mState.hookMask) != 0; }

  void Move() { Target().Assign(Source()); }
  void LoadConstant() { Target().Assign(mConstants[Bx()]); }
  void LoadBoolean() {
    SetBoolean(B() != 0);
    if (C() != 0) ++mNext;
  }
  void LoadNil() {
    for (Value* slot = &Target(); slot <= mBase + B(); ++slot) slot->type = LUA_TNIL;
  }

  void GetUpvalue() { Target().Assign(*GetClosure().GetUpvalues()[B()]->value); }
  void SetUpvalue() {
    Upvalue* upvalue = GetClosure().GetUpvalues()[B()];
    upvalue->value->Assign(Target());
    if (HidesFromCollector(*upvalue, Target()))
      luaC_barrierf(&mState, upvalue, Target().as.collectable);
  }
  void GetGlobal() {
    if (const Value* found = FindField(*GetClosure().environment, mConstants[Bx()].as.string))
        [[likely]] {
      return Target().Assign(*found);
    }
    const Value environment = GetEnvironment();
    CallOut([&] { luaV_gettable(&mState, &environment, &mConstants[Bx()], &Target()); });
  }
  void SetGlobal() {
    const Value environment = GetEnvironment();
    CallOut([&] { luaV_settable(&mState, &environment, &mConstants[Bx()], &Target()); });
  }

  void GetTable() {
    const Value& object = Source();
    const Value& key = OperandC();
    if (const Value* found = FindOwn(object, key)) [[likely]]
      return Target().Assign(*found);
    CallOut([&] { luaV_gettable(&mState, &object, &key, &Target()); });
  }
  void SetTable() {
    const Value& key = OperandB();
    const Value& value = OperandC();
    if (SetExisting(mState, Target(), key, value)) [[likely]]
      return;
    CallOut([&] { general_luaV_settable(&mState, &Target(), &key, &value); });
  }
  void GetMethod() {
    const Value& object = Source();
    (&Target())[1].Assign(object);
    const Value& key = OperandC();
    if (const Value* found = FindOwn(object, key)) return Target().Assign(*found);
    if (GetInherited(mState, object, key, Target())) [[likely]]
      return;
    CallOut([&] { general_luaV_gettable(&mState, &object, &key, &Target()); });
  }

  void NewTable() {
    Suspend();
    Table* table =
        luaH_new(&mState, luaO_fb2int(static_cast<int>(B())), luaO_fb2int(static_cast<int>(C())));
    Target().Assign({{.table = table}, LUA_TTABLE});
    CollectIfDue();
  }
  bool SetList() {
    if (Target().type != LUA_TTABLE || C() == 0) return false;
    const Value* items = &Target() + 1;
    const int count = static_cast<int>(B() != 0 ? B() : mState.top - items);
    if (B() == 0) mState.top = mState.frame->top;
    const int first = static_cast<int>(C() - 1) * kItemsPerList;
    Table* table = Target().as.table;
    Suspend();
    if (first + count > table->arraySize) luaH_resizearray(&mState, table, first + count);
    for (int index = 0; index < count; ++index) table->array[first + index].Assign(items[index]);
    if (table->IsDoneWith()) luaC_barrierback(&mState, table);
    return true;
  }

  template <class Operation>
  bool Compute(Operation operation) {
    const Value& left = OperandB();
    const Value& right = OperandC();
    if (!AreNumbers(left, right)) [[unlikely]]
      return false;
    SetNumber(operation(left.as.number, right.as.number));
    return true;
  }
  bool Negate() {
    if (Source().type != LUA_TNUMBER) return false;
    SetNumber(-Source().as.number);
    return true;
  }
  void Not() { SetBoolean(!IsTrue(Source())); }
  bool GetLength() {
    const Value& value = Source();
    if (value.type != LUA_TTABLE && value.type != LUA_TSTRING) return false;
    SetNumber(value.type == LUA_TTABLE ? luaH_getn(value.as.table)
                                       : static_cast<double>(value.as.string->length));
    return true;
  }
  void Concatenate() {
    CallOut([&] { luaV_concat(&mState, static_cast<int>(C() - B() + 1), static_cast<int>(C())); });
    CollectIfDue();
    Move();
  }

  void Jump() { mNext += Offset(mInstruction); }
  // These return whether they have jumped.
  bool BranchIfEqual() {
    const Value& left = OperandB();
    const Value& right = OperandC();
    bool equal = left.type == right.type;
    if (equal && left.type == LUA_TNUMBER) {
      equal = left.as.number == right.as.number;
    } else if (equal && left.type == LUA_TSTRING) {
      equal = left.as.string == right.as.string;
    } else if (equal) {
      CallOut([&] { equal = luaV_equalval(&mState, &left, &right) != 0; });
    }
    return Branch(equal == IsFlagSet());
  }
  bool ComparesNumbers() const { return AreNumbers(OperandB(), OperandC()); }
  template <class Order>
  bool BranchIfOrdered(Order order) {
    return Branch(order(OperandB().as.number, OperandC().as.number) ? IsFlagSet() : !IsFlagSet());
  }
  bool Test() { return Branch(IsTrue(Target()) == (C() != 0)); }
  bool TestAndSet() {
    const bool jumps = IsTrue(Source()) == (C() != 0);
    if (jumps) Move();
    return Branch(jumps);
  }

  // The registers are the counter, its limit, its step, and the script's copy of the counter.
  bool PrepareCount() {
    Value* loop = &Target();
    if (!AreNumbers(loop[0], loop[1]) || loop[2].type != LUA_TNUMBER) return false;
    loop[0].as.number -= loop[2].as.number;
    Jump();
    return true;
  }
  void Count() {
    Value* loop = &Target();
    const double step = loop[2].as.number;
    const Value counter{{.number = loop[0].as.number + step}, LUA_TNUMBER};
    if (step > 0 ? counter.as.number <= loop[1].as.number : loop[1].as.number <= counter.as.number)
        [[likely]] {
      loop[0].Assign(counter);
      loop[3].Assign(counter);
      Jump();
    }
  }
  // The registers are the iterator, its two arguments, and then its results.
  void Iterate() {
    Value* call = &Target() + 3;
    for (int index = 0; index < 3; ++index) call[index].Assign(call[index - 3]);
    mState.top = call + 3;
    CallOut([&] { luaD_call(&mState, call, static_cast<int>(C())); });
    mState.top = mState.frame->top;
    Value* results = &Target() + 3;
    if (results->type != LUA_TNIL) results[-1].Assign(*results);
    Branch(results->type != LUA_TNIL);
  }

  // As luaD_precall numbers them.
  enum class Called { Lua, C, CThatYielded };
  Called Call() {
    Value* function = &Target();
    const int wanted = static_cast<int>(C()) - 1;
    if (B() != 0) mState.top = function + B();
    Suspend();
    const Called called = StartCall(function, wanted);
    if (called == Called::C) {
      if (wanted != LUA_MULTRET) mState.top = mState.frame->top;
      mBase = mState.base;
    }
    return called;
  }
  // Returns whether the caller wanted a fixed number of results.
  bool Return() {
    if (B() != 0) mState.top = &Target() + B() - 1;
    if (mState.openUpvalues) luaF_close(&mState, mBase);
    Suspend();
    return EndCall(&Target());
  }

  void CloseUpvalues() { luaF_close(&mState, &Target()); }
  // The instructions that follow say where each upvalue comes from.
  void MakeClosure() {
    constexpr uint32_t kFromRegister = 0;
    Closure& parent = GetClosure();
    const Prototype* prototype = parent.prototype->children[Bx()];
    Value& target = Target();
    Suspend();
    Closure* closure = luaF_newLclosure(&mState, prototype->upvalueCount, parent.environment);
    closure->prototype = prototype;
    for (int index = 0; index < prototype->upvalueCount; ++index) {
      const bool isRegister = Fetch() == kFromRegister;
      closure->GetUpvalues()[index] =
          isRegister ? luaF_findupval(&mState, mBase + B()) : parent.GetUpvalues()[B()];
    }
    target.Assign({{.closure = closure}, LUA_TFUNCTION});
    CollectIfDue();
  }
  // They lie below the function's own registers.
  bool GetVarargs() {
    const ptrdiff_t given =
        mBase - mState.frame->function - 1 - GetClosure().prototype->parameterCount;
    if (B() == 0 && !HasRoom(given)) return false;
    const ptrdiff_t count = B() != 0 ? B() - 1 : given;
    Value* targets = &Target();
    for (ptrdiff_t index = 0; index < count; ++index)
      targets[index].Assign(index < given ? mBase[index - given] : kNil);
    if (B() == 0) mState.top = targets + count;
    return true;
  }

 private:
  static constexpr int kItemsPerList = 50;
  static constexpr Value kNil{{}, LUA_TNIL};

  bool IsFlagSet() const { return (mInstruction & 0xffU << 6U) != 0; }
  uint32_t B() const { return mInstruction >> 23U; }
  uint32_t C() const { return mInstruction >> 14U & 0x1ffU; }
  uint32_t Bx() const { return mInstruction >> 14U; }
  static ptrdiff_t Offset(Instruction jump) {
    return static_cast<ptrdiff_t>(jump >> 14U) - 0x1ffff;
  }
  // These are most of the work, so each field is shifted straight to its offset in bytes.
  Value& Target() const { return At(mBase, mInstruction >> 2U & 0xff0U); }
  Value& Source() const { return At(mBase, mInstruction >> 19U & 0x1ff0U); }
  const Value& OperandB() const {
    return At((mInstruction & 1U << 31U) != 0 ? mConstants : mBase, mInstruction >> 19U & 0xff0U);
  }
  const Value& OperandC() const {
    return At((mInstruction & 1U << 22U) != 0 ? mConstants : mBase, mInstruction >> 10U & 0xff0U);
  }
  static Value& At(Value* first, uint32_t offset) {
    return *reinterpret_cast<Value*>(reinterpret_cast<std::byte*>(first) + offset);
  }
  Closure& GetClosure() const { return *mState.frame->function->as.closure; }
  Value GetEnvironment() const { return {{.table = GetClosure().environment}, LUA_TTABLE}; }

  static bool AreNumbers(const Value& left, const Value& right) {
    return left.type == LUA_TNUMBER && right.type == LUA_TNUMBER;
  }
  static bool IsTrue(const Value& value) {
    return value.type != LUA_TNIL && (value.type != LUA_TBOOLEAN || value.as.boolean != 0);
  }
  void SetNumber(double number) { Target().Assign({{.number = number}, LUA_TNUMBER}); }
  void SetBoolean(bool boolean) {
    Target().as.boolean = static_cast<int>(boolean);
    Target().type = LUA_TBOOLEAN;
  }

  // A jump follows each test.
  bool Branch(bool jumps) {
    if (jumps) mNext += Offset(*mNext);
    ++mNext;
    return jumps;
  }

  // For a routine that may raise an error, which needs the line, or run scripts, which may move the
  // stack.
  template <class Routine>
  void CallOut(Routine routine) {
    Suspend();
    routine();
    mBase = mState.base;
  }
  void CollectIfDue() {
    if (mState.globals->byteCount >= mState.globals->collectorThreshold)
      CallOut([&] { luaC_step(&mState); });
  }

  bool HasRoom(ptrdiff_t slots) const { return mState.lastSlot - mState.top > slots; }

  Called StartCall(Value* function, int wanted) {
    if (function->type == LUA_TFUNCTION && mState.frame != mState.lastFrame && !HasHook())
        [[likely]] {
      const Closure& callee = *function->as.closure;
      if (callee.isC && HasRoom(LUA_MINSTACK)) {
        PushFrame(function, mState.top + LUA_MINSTACK, wanted);
        const int count = callee.function(reinterpret_cast<lua_State*>(&mState));
        if (count < 0) return Called::CThatYielded;
        EndCall(mState.top - count);
        return Called::C;
      }
      if (!callee.isC && callee.prototype->varargFlags == 0 &&
          HasRoom(callee.prototype->registerCount)) {
        StartLuaCall(function, *callee.prototype, wanted);
        return Called::Lua;
      }
    }
    return static_cast<Called>(luaD_precall(&mState, function, wanted));
  }
  void StartLuaCall(Value* function, const Prototype& callee, int wanted) {
    Value* const top = function + 1 + callee.registerCount;
    Value* const endOfParameters = function + 1 + callee.parameterCount;
    for (Value* slot = mState.top < endOfParameters ? mState.top : endOfParameters; slot < top;
         ++slot)
      slot->type = LUA_TNIL;
    PushFrame(function, top, wanted);
    mState.frame->tailCalls = 0;
    mState.nextInstruction = callee.code;
    mState.top = top;
  }
  void PushFrame(Value* function, Value* top, int wanted) {
    mState.frame->nextInstruction = mNext;
    CallFrame& frame = *++mState.frame;
    frame.function = function;
    frame.base = mState.base = function + 1;
    frame.top = top;
    frame.wantedResults = wanted;
  }
  bool EndCall(Value* result) {
    if (HasHook()) [[unlikely]]
      return luaD_poscall(&mState, result) != 0;
    const CallFrame& ended = *mState.frame--;
    const int wanted = ended.wantedResults;
    mState.base = mState.frame->base;
    mState.nextInstruction = mState.frame->nextInstruction;
    Value* target = ended.function;
    for (ptrdiff_t left = wanted == LUA_MULTRET ? mState.top - result : wanted; left > 0; --left) {
      (target++)->Assign(result < mState.top ? *result++ : kNil);
    }
    mState.top = target;
    return wanted != LUA_MULTRET;
  }

  State& mState;
  const Instruction* mNext = nullptr;
  Instruction mInstruction = 0;
  Value* mBase = nullptr;
  Value* mConstants = nullptr;
};

}  // namespace tuff::lua51
