-- origin: decided
-- stderr: 100%s %d
MOAILogMgr.log("100%s %d\n")
MOAILogMgr.setLogLevel(MOAILogMgr.LOG_STATUS)
MOAILogMgr.openFile("engine.log")
MOAILogMgr.registerLogMessage(MOAILogMgr.MOAI_ParamTypeMismatch_DSS, "100% wrong")
MOAISim.framesToTime("x")
MOAILogMgr.registerLogMessage(MOAILogMgr.MOAI_ParamTypeMismatch_DSS, "")
MOAISim.framesToTime("y")
MOAILogMgr.closeFile()
io.write(io.open("engine.log"):read("*a"))
