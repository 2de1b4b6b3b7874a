# The steps of scripts/test, for CTest to schedule. Of those that are ready, it starts the costliest.
string(REPLACE " " ";" steps "$ENV{FROSTPANE_STEPS}")
list(LENGTH steps cost)
foreach(step ${steps})
  add_test(${step} "$ENV{FROSTPANE_ROOT}/scripts/lib/test-step" ${step})
  set_tests_properties(${step} PROPERTIES COST ${cost})
  math(EXPR cost "${cost} - 1")
endforeach()

# A step waits for its fixtures, and does not run if one has failed.
set_tests_properties(build PROPERTIES FIXTURES_SETUP dist)
set_tests_properties(native PROPERTIES FIXTURES_SETUP library)
set_tests_properties(browser package differential tidy engines libraries docs PROPERTIES FIXTURES_REQUIRED dist)
set_tests_properties(cmake PROPERTIES FIXTURES_REQUIRED "dist;library")
