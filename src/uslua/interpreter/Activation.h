#pragma once

#include <cmath>
#include <initializer_list>

#include "uslua/interpreter/Calls.h"

namespace tuff::lua51 {

// Where an operand is: in a register, in the operation, or in either a register or the constants.
enum class From { Register, Number, Either };

// The running Lua function, and what each of its operations does. All is inlined into the loop,
// so that the members stay in registers. A method that returns false has changed nothing. Lua's
// errors jump over it, so it has no destructor.
class Activation {
 public:
  explicit Activation(State& state) : mState(state) {}

  // Takes up the function that the state is in, at its next instruction.
  void Enter() {
    mBase = mState.base;
    mClosure = mState.frame->function->as.closure;
    const DecodedPrototype& prototype = GetPrototype();
    Operation* first = prototype.operations ? prototype.operations : Decode(mState, prototype);
    mNow = first + (mState.nextInstruction - prototype.code);
  }
  size_t GetEntry() const { return mNow->entry; }
  void Advance() { ++mNow; }
  // Leaves the present operation for Lua's own loop to do.
  void HandOver() { mState.nextInstruction = GetInstruction(); }

  void Move() { Target().Assign(Source()); }
  void LoadConstant() { Target().Assign(*mNow->constant); }
  void LoadBoolean() {
    SetBoolean(mNow->b != 0);
    if (mNow->c != 0) ++mNow;
  }
  void LoadNil() {
    for (Value *slot = &Target(), *last = &Source(); slot <= last; ++slot) slot->type = LUA_TNIL;
  }

  void GetUpvalue() { Target().Assign(*mClosure->GetUpvalues()[mNow->b]->value); }
  void SetUpvalue() {
    Upvalue* upvalue = mClosure->GetUpvalues()[mNow->b];
    upvalue->value->Assign(Target());
    if (HidesFromCollector(*upvalue, Target()))
      luaC_barrierf(&mState, upvalue, Target().as.collectable);
  }
  void GetGlobal() {
    if (const Value* found = FindRemembered(*mClosure->environment, *mNow)) [[likely]]
      return Target().Assign(*found);
    GetByName(GetEnvironment());
  }
  void SetGlobal() { SetByName(GetEnvironment(), Target()); }

  void GetTable() { Get(Source(), At<From::Either>(mNow->c)); }
  void GetItem() {
    const Value& object = Source();
    if (object.type == LUA_TTABLE && mNow->item < object.as.table->arraySize) [[likely]] {
      const Value& item = object.as.table->array[mNow->item];
      if (item.type != LUA_TNIL) return Target().Assign(item);
    }
    GetTable();
  }
  bool GetRememberedField() {
    const Value& object = Source();
    if (object.type != LUA_TTABLE) [[unlikely]]
      return false;
    const Value* found = FindRemembered(*object.as.table, *mNow);
    if (found) [[likely]]
      Target().Assign(*found);
    return found != nullptr;
  }
  // The same for a number, which is also kept at hand, and then goes on to the next operation.
  bool TakeNumberField(double& number) {
    const Value& object = Source();
    if (!Usually(object.type == LUA_TTABLE)) return false;
    const Node* node = FindRememberedNode(*object.as.table, *mNow);
    if (!Usually(node != nullptr) || !Usually(node->value.type == LUA_TNUMBER)) return false;
    number = node->value.as.number;
    Target().Assign(node->value);
    Advance();
    return true;
  }
  void GetField() {
    if (!GetRememberedField()) [[unlikely]]
      GetByName(Source());
  }
  void GetMethod() {
    const Value& object = Source();
    (&Target())[1].Assign(object);
    if (const Value* found = FindRememberedMethod(mState, object, *mNow)) [[likely]]
      return Target().Assign(*found);
    GetByName(object);
  }
  void GetAnyMethod() {
    (&Target())[1].Assign(Source());
    GetTable();
  }
  void SetTable() {
    const Value& key = At<From::Either>(mNow->b);
    const Value& value = At<From::Either>(mNow->c);
    if (SetExisting(mState, Target(), key, value)) [[likely]]
      return;
    CallOut([&] { general_luaV_settable(&mState, &Target(), &key, &value); });
  }
  void SetField() { SetByName(Target(), Source()); }
  void SetFieldToConstant() { SetByName(Target(), Offset(GetPrototype().constants, mNow->b)); }

  void NewTable() {
    Suspend();
    Table* table = luaH_new(&mState, luaO_fb2int(mNow->b), luaO_fb2int(mNow->c));
    Target().Assign({{.table = table}, LUA_TTABLE});
    CollectIfDue();
  }
  bool SetList() {
    constexpr int kItemsPerList = 50;
    if (Target().type != LUA_TTABLE) return false;
    const Value* items = &Target() + 1;
    const int count = mNow->b != 0 ? mNow->b : static_cast<int>(mState.top - items);
    if (mNow->b == 0) mState.top = mState.frame->top;
    const int first = (mNow->c - 1) * kItemsPerList;
    Table* table = Target().as.table;
    Suspend();
    if (first + count > table->arraySize) luaH_resizearray(&mState, table, first + count);
    for (int index = 0; index < count; ++index) table->array[first + index].Assign(items[index]);
    if (table->IsDoneWith()) luaC_barrierback(&mState, table);
    return true;
  }

  template <From kLeft, From kRight>
  bool HasNumbers() const {
    return IsNumber<kLeft>(mNow->b) && IsNumber<kRight>(mNow->c);
  }
  template <From kLeft, From kRight, class Function>
  bool Compute(Function function) {
    if (!HasNumbers<kLeft, kRight>()) [[unlikely]]
      return false;
    SetNumber(function(NumberAt<kLeft>(mNow->b), NumberAt<kRight>(mNow->c)));
    return true;
  }
  void SetNumber(double number) { Target().SetNumber(number); }
  bool Negate() {
    if (Source().type != LUA_TNUMBER) return false;
    SetNumber(-Source().as.number);
    return true;
  }
  // Strings, which Lua would convert, and errors are not for this.
  bool ComputeByMetamethod() {
    constexpr int kAddEvent = 5;  // The others follow in the order of their instructions.
    const Instruction::Code code = GetInstruction()->GetCode();
    const int event = kAddEvent + (code - Instruction::Add);
    const Value& left = At<From::Either>(mNow->b);
    const Value& right = code == Instruction::Negate ? left : At<From::Either>(mNow->c);
    const auto converts = [](const Value& value) {
      return value.type == LUA_TNUMBER || value.type == LUA_TSTRING;
    };
    if ((converts(left) && converts(right)) || !HasRoom(mState, 3)) return false;
    const Value* method = luaT_gettmbyobj(&mState, &left, event);
    if (method->type == LUA_TNIL) method = luaT_gettmbyobj(&mState, &right, event);
    if (method->type == LUA_TNIL) return false;
    for (const Value* value : {method, &left, &right}) (mState.top++)->Assign(*value);
    CallOut([&] { luaD_call(&mState, mState.top - 3, 1); });
    Target().Assign(*--mState.top);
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
    const int first = static_cast<int>(mNow->b / sizeof(Value));
    const int last = static_cast<int>(mNow->c / sizeof(Value));
    CallOut([&] { luaV_concat(&mState, last - first + 1, last); });
    CollectIfDue();
    Move();
  }

  void Jump() { mNow = mNow->destination; }
  // A jump follows each test. These return whether to take it.
  bool TestEqual() {
    const Value& left = At<From::Either>(mNow->b);
    const Value& right = At<From::Either>(mNow->c);
    if (left.type != right.type) return IsExpected(false);
    if (left.type == LUA_TNUMBER) return IsExpected(left.as.number == right.as.number);
    if (left.type == LUA_TNIL) return IsExpected(true);
    if (left.type == LUA_TBOOLEAN) return IsExpected(left.as.boolean == right.as.boolean);
    bool equal = left.as.pointer == right.as.pointer;
    if (!equal && MetatableOf(left))
      CallOut([&] { equal = luaV_equalval(&mState, &left, &right) != 0; });
    return IsExpected(equal);
  }
  template <From kLeft, From kRight, class Order>
  bool TestNumbers(Order order) const {
    return IsExpected(order(NumberAt<kLeft>(mNow->b), NumberAt<kRight>(mNow->c)));
  }
  double GetConstantNumber() const { return mNow->number; }
  bool IsExpected(bool outcome) const { return outcome == (mNow->a != 0); }
  bool TestLess() {
    bool less = false;
    CallOut([&] {
      less = luaV_lessthan(&mState, &At<From::Either>(mNow->b), &At<From::Either>(mNow->c)) != 0;
    });
    return IsExpected(less);
  }
  bool Test() const { return IsTrue(Target()) == (mNow->c != 0); }
  bool TestAndSet() {
    const bool jumps = IsTrue(Source()) == (mNow->c != 0);
    if (jumps) Move();
    return jumps;
  }

  // The registers are the counter, its limit, its step, and the script's copy of the counter.
  bool PrepareCount() {
    Value* loop = &Target();
    if (loop[0].type != LUA_TNUMBER || loop[1].type != LUA_TNUMBER || loop[2].type != LUA_TNUMBER)
      return false;
    loop[0].as.number -= loop[2].as.number;
    return true;
  }
  // These two return whether there is another round.
  bool Count() {
    Value* loop = &Target();
    const double step = loop[2].as.number;
    const double counter = loop[0].as.number + step;
    const double limit = loop[1].as.number;
    if (step > 0) [[likely]] {
      if (!(counter <= limit)) return false;
    } else if (!(limit <= counter)) {
      return false;
    }
    loop[0].SetNumber(counter);
    loop[3].SetNumber(counter);
    return true;
  }
  // The registers are the iterator, its two arguments, and then its results.
  bool Iterate() {
    Value* call = &Target() + 3;
    for (int index = 0; index < 3; ++index) call[index].Assign(call[index - 3]);
    mState.top = call + 3;
    CallOut([&] { luaD_call(&mState, call, mNow->c); });
    mState.top = mState.frame->top;
    Value* results = &Target() + 3;
    if (results->type != LUA_TNIL) results[-1].Assign(*results);
    return results->type != LUA_TNIL;
  }

  int GetWantedResults() const { return mNow->c - 1; }
  Called Call(int wanted) {
    Value* function = &Target();
    if (mNow->b != 0) [[likely]]
      mState.top = function + mNow->b;
    mState.nextInstruction = mNow->afterCall;
    const Called called = StartCall(mState, function, wanted);
    mBase = mState.base;
    return called;
  }
  void Return(bool callerIsLua) {
    if (mNow->b != 0) mState.top = &Target() + mNow->b - 1;
    if (mState.openUpvalues) luaF_close(&mState, mBase);
    PopFrame(mState, &Target(), mState.frame->wantedResults, callerIsLua);
  }

  void CloseUpvalues() { luaF_close(&mState, &Target()); }
  // The operations that follow say where each upvalue comes from.
  void MakeClosure() {
    const Prototype* prototype = mNow->child;
    Value& target = Target();
    Suspend();
    Closure* closure = luaF_newLclosure(&mState, prototype->upvalueCount, mClosure->environment);
    closure->prototype = prototype;
    for (int index = 0; index < prototype->upvalueCount; ++index) {
      Advance();
      closure->GetUpvalues()[index] = mNow->entry == EntryOf(Opcode::Move)
                                          ? luaF_findupval(&mState, &Source())
                                          : mClosure->GetUpvalues()[mNow->b];
    }
    target.Assign({{.closure = closure}, LUA_TFUNCTION});
    CollectIfDue();
  }
  // They lie below the function's own registers.
  bool GetVarargs() {
    const ptrdiff_t given = mBase - mState.frame->function - 1 - GetPrototype().parameterCount;
    const bool wantsAll = mNow->b == 0;
    if (wantsAll && !HasRoom(mState, given)) return false;
    const ptrdiff_t count = wantsAll ? given : mNow->b - 1;
    Value* targets = &Target();
    for (ptrdiff_t index = 0; index < count; ++index)
      targets[index].Assign(index < given ? mBase[index - given] : kNil);
    if (wantsAll) mState.top = targets + count;
    return true;
  }

 private:
  const DecodedPrototype& GetPrototype() const {
    return *static_cast<const DecodedPrototype*>(mClosure->prototype);
  }
  const Instruction* GetInstruction() const {
    return GetPrototype().code + (mNow - GetPrototype().operations);
  }
  Value GetEnvironment() const { return {{.table = mClosure->environment}, LUA_TTABLE}; }

  static Value& Offset(Value* first, size_t bytes) {
    return *reinterpret_cast<Value*>(reinterpret_cast<std::byte*>(first) + bytes);
  }
  Value& Target() const { return Offset(mBase, mNow->a); }
  Value& Source() const { return Offset(mBase, mNow->b); }
  template <From kFrom>
  const Value& At(uint16_t operand) const {
    if (kFrom == From::Register || (operand & Operation::kIsConstant) == 0)
      return Offset(mBase, operand);
    return Offset(GetPrototype().constants, operand - Operation::kIsConstant);
  }
  template <From kFrom>
  bool IsNumber(uint16_t operand) const {
    return kFrom == From::Number || Usually(At<kFrom>(operand).type == LUA_TNUMBER);
  }
  template <From kFrom>
  double NumberAt(uint16_t operand) const {
    return kFrom == From::Number ? mNow->number : At<kFrom>(operand).as.number;
  }

  static bool IsTrue(const Value& value) {
    return value.type != LUA_TNIL && (value.type != LUA_TBOOLEAN || value.as.boolean != 0);
  }
  void SetBoolean(bool boolean) {
    Target().as.boolean = static_cast<int>(boolean);
    Target().type = LUA_TBOOLEAN;
  }

  void Get(const Value& object, const Value& key) {
    if (const Value* found = FindOwn(object, key)) [[likely]]
      return Target().Assign(*found);
    CallOut([&] { luaV_gettable(&mState, &object, &key, &Target()); });
  }
  void GetByName(const Value& object) {
    if (const Value* found = FindAndRemember(mState, object, *mNow)) return Target().Assign(*found);
    const Value key{{.string = mNow->name}, LUA_TSTRING};
    CallOut([&] { general_luaV_gettable(&mState, &object, &key, &Target()); });
  }
  void SetByName(const Value& object, const Value& value) {
    if (object.type == LUA_TTABLE) [[likely]] {
      Table& table = *object.as.table;
      if (Value* found = FindRemembered(table, *mNow)) [[likely]]
        return Overwrite(mState, table, *found, value);
      if (Value* found = FindOwnAndRemember(table, *mNow))
        return Overwrite(mState, table, *found, value);
    }
    const Value key{{.string = mNow->name}, LUA_TSTRING};
    CallOut([&] { general_luaV_settable(&mState, &object, &key, &value); });
  }

  void Suspend() { mState.nextInstruction = GetInstruction() + 1; }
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

  State& mState;
  Operation* mNow = nullptr;
  Value* mBase = nullptr;
  Closure* mClosure = nullptr;
};

}  // namespace tuff::lua51
