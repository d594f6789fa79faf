#include "moai/tools/testing/MOAITest.h"

const MOAITest::Declared& MOAITest::GetCase(size_t index) const {
  if (index >= mCases.size()) USRefuse<"test.caseIndex", "there are {} cases">(mCases.size());
  return mCases[index];
}

void MOAITest::Start(size_t index, std::string folder, bool updatesPictures) {
  const USLuaRef& body = GetCase(index).body;
  mRunning = USNew<MOAITestCase>();
  mRunning->Prepare(body, std::move(folder), updatesPictures);
}

void MOAITest::RegisterLuaClass(USLuaState& state) {
  state
      .Function(
          "case", "Declares a test, which `tuff test` runs in a game that has just started.",
          [](const std::string& name, USLuaFunction body) {
            if (!body) USRefuse<"test.noFunction", "a case needs a function">();
            Get().mCases.push_back({name, USLuaRef(body.state, body.index)});
          },
          "name", "body")
      .Takes("name: string, body: fun(t: MOAITestCase)");
}
