# Writes to OUTPUT the functions that ARCHIVE calls and whose names start with PREFIX, a pattern.
execute_process(COMMAND ${NM} --undefined-only ${ARCHIVE} OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "U (${PREFIX})[A-Za-z0-9_]*" names "${listing}")
list(TRANSFORM names REPLACE "^U " _)
list(REMOVE_DUPLICATES names)
list(JOIN names "\n" lines)
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "${lines}\n")
