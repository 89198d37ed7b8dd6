:- module(cluegrid_host,
          [ emit_diagnostic/3,
            errors_reported/0,
            emit_engine_note/2,
            emit_rewrite/4,
            adopt_model/1,
            admits/3,
            read_source/2,
            source_text/2,
            source_slice/4,
            source_line/4,
            line_offset/3,
            source_position/4,
            shallow_enough/1,
            clue_forms/1,
            text_tokens/2,
            count_solutions/2,
            inquire/1,
            offer_answer/1,
            request_halt/1,
            call_until_halt/2
          ]).

/** <module> What the C++ host provides

host/swipl/foreign.cpp defines these at start-up. They all fail in a thread that a program started.
Offsets count characters from 0.
*/

%!  emit_diagnostic(+Severity, +Where, +Message:string) is det.
%   Where is at(File, Offset), or `nowhere` for the main file as a whole.
:- multifile emit_diagnostic/3.

%!  errors_reported is semidet.
:- multifile errors_reported/0.

%!  emit_engine_note(+Where, +Message:string) is det.
%   Says why a goal runs on the engine that it does.
:- multifile emit_engine_note/2.

%!  adopt_model(+Model) is det.
%   Model is model(Domains, Permutations, Formulas). The running goal is on the native engine from now on.
:- multifile adopt_model/1.

%!  admits(+Depth, +Variable, +Value) is semidet.
%   The adopted model has a solution with this value, and with the first Depth that were admitted.
:- multifile admits/3.

%!  emit_rewrite(+File, +Line, +Before:string, +After:string) is det.
:- multifile emit_rewrite/4.

%!  read_source(+Path, +File) is semidet.
%   Decodes Path and keeps it under the name File. If it can't, it reports why and fails.
:- multifile read_source/2.

%!  source_text(+File, -Text:string) is det.
:- multifile source_text/2.

%!  source_slice(+File, +Offset, +MaxLength, -Text:string) is det.
:- multifile source_slice/4.

%!  source_line(+File, +Start, +End, -Text:string) is det.
%   That part of the source, with one space for each run of white space inside it.
:- multifile source_line/4.

%!  line_offset(+File, +Line, -Offset) is det.
:- multifile line_offset/3.

%!  source_position(+File, +Offset, -Line, -Column) is det.
:- multifile source_position/4.

%!  shallow_enough(@Term) is semidet.
%   Term is acyclic already; this checks the nesting limit.
:- multifile shallow_enough/1.

%!  clue_forms(-Forms) is det.
%   Each built-in clue is form(Name, Arity, Kind). Kind is `comparison`, `plain`, or `ranked` if it may have a category
%   as one more argument.
:- multifile clue_forms/1.

%!  text_tokens(+Text, -Tokens) is det.
%   As english/words.pl describes them.
:- multifile text_tokens/2.

%!  count_solutions(+Statements, -Count) is semidet.
%   Count is 0, 1, or 2 for more. Fails if the statements are no puzzle.
:- multifile count_solutions/2.

%!  inquire(+Request) is semidet.
%   Fails unless the running goal is a query on a facts puzzle. The last argument of Request is the reply.
%
%     - puzzle(puzzle(Columns, Defined, StrictXor)), where each column(Name, Items, Unambiguous) has its items also
%       as a clue can name them on their own, and Defined has the Name/Arity of each definition
%     - check(Clue, Verdict): Verdict is `true`, or a string that says why this is no clue
%     - allows(Clue, Verdict): likewise, but `false` if no solution meets it
%     - solution(Number, Rows): that solution, counting from 0
:- multifile inquire/1.

%!  offer_answer(+Proof) is semidet.
%   What the running goal has bound, as prove/4 gives a proof, in case it halts now.
:- multifile offer_answer/1.

%!  request_halt(+Status) is det.
%   Ends the running goal at its next step, past any catch/3.
:- multifile request_halt/1.

%!  call_until_halt(+Goal, -Outcome) is semidet.
%   Like once/1 on a qualified Goal, but a halt ends only Goal. Outcome is `true` or `halted_with_error`.
:- multifile call_until_halt/2.
