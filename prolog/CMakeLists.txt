file(GLOB_RECURSE prolog_sources CONFIGURE_DEPENDS *.pl ../themes/*.pl)
set(state "${CMAKE_CURRENT_BINARY_DIR}/cluegrid.prc")
set(saver "${PROJECT_SOURCE_DIR}/cmake/save_state.pl")

# The state keeps the flags of the Prolog that saved it.
add_custom_command(
  OUTPUT "${state}"
  COMMAND "${SWIPL_EXECUTABLE}" -q -f none --no-packs --no-signals --on-error=status
          --on-warning=$<IF:$<BOOL:${CLUEGRID_WERROR}>,status,print>
          -g cluegrid_save_state:save -t halt "${saver}" -- "${CMAKE_CURRENT_SOURCE_DIR}/cluegrid.pl" "${state}"
  DEPENDS ${prolog_sources} "${saver}" "${PROJECT_SOURCE_DIR}/cmake/inlining.pl" "${SWIPL_EXECUTABLE}"
  COMMENT "Compiling the Prolog sources"
  VERBATIM)
add_custom_target(cluegrid_state DEPENDS "${state}")
set(CLUEGRID_STATE_FILE "${state}" PARENT_SCOPE)
