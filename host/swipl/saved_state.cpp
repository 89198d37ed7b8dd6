#include "swipl/saved_state.hpp"

asm(".pushsection .rodata\n"
    ".globl cluegrid_state_begin, cluegrid_state_end\n"
    ".hidden cluegrid_state_begin, cluegrid_state_end\n"
    "cluegrid_state_begin:\n"
    ".incbin \"" CLUEGRID_STATE_FILE "\"\n"
    "cluegrid_state_end:\n"
    ".popsection\n");

// NOLINTBEGIN(*-avoid-c-arrays): the assembler defines them
extern "C" const unsigned char cluegrid_state_begin[];
extern "C" const unsigned char cluegrid_state_end[];
// NOLINTEND(*-avoid-c-arrays)

namespace cluegrid::swipl {

std::span<const unsigned char> saved_state() { return {&cluegrid_state_begin[0], &cluegrid_state_end[0]}; }

} // namespace cluegrid::swipl
