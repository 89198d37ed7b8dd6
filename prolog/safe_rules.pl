:- module(cluegrid_safe_rules,
          [ safe_built_in/1,
            safe_library/1,
            loadable_library/1,
            argument_rule/3,
            reserved_head/1
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).

/** <module> What a safe program may call

Everything else is refused. A predicate listed here may take goals only as its meta_predicate declaration
says, and must not call a goal that it finds in data. That rules out put_attr/3 and print_message/2.
setarg/3 is left out because it could change a goal after it was checked.
*/

%!  safe_built_in(+Name) is semidet.
safe_built_in(Name) :-
    built_ins(Names),
    memberchk(Name, Names),
    !.

built_ins([true, fail, false, !, otherwise, repeat, ',', ;, ->, *->, \+, not, call, once, ignore, forall, findall,
           findnsols, bagof, setof, catch, catch_with_backtrace, throw, call_cleanup, setup_call_cleanup, freeze,
           call_with_depth_limit, call_with_inference_limit, halt, abolish_all_tables, garbage_collect]).
built_ins([=, \=, ==, \==, @<, @>, @=<, @>=, =@=, \=@=, ?=, compare, unify_with_occurs_check, subsumes_term, is, =:=, =\=, <,
           >, =<, >=, succ, plus, between, divmod, nth_integer_root_and_remainder]).
built_ins([var, nonvar, atom, number, integer, float, rational, atomic, compound, callable, is_list, string, ground,
           cyclic_term, acyclic_term, attvar, functor, arg, =.., compound_name_arguments, compound_name_arity, copy_term,
           copy_term_nat, duplicate_term, term_variables, numbervars, term_hash, variant_sha1, length, memberchk, sort,
           msort, keysort]).
built_ins([atom_chars, atom_codes, atom_concat, atom_length, atom_number, atom_string, atom_to_term, atomic_concat,
           atomic_list_concat, atomics_to_string, char_code, char_type, code_type, downcase_atom, upcase_atom, name,
           normalize_space, number_chars, number_codes, number_string, split_string, string_chars, string_code,
           string_codes, string_concat, string_length, string_lower, string_upper, sub_atom, sub_string, term_to_atom,
           text_concat, text_to_string]).
built_ins([write, writeln, writeq, write_canonical, nl, tab, put, put_char, flush_output, with_output_to, read, get_char,
           flag, get_time, statistics, sleep, set_random, style_check, trace, notrace, break]).

%!  safe_library(?Module) is nondet.
safe_library(Module) :-
    member(Module, [ aggregate, apply, assoc, dif, error, gensym, heaps, lists, occurs, ordsets, pairs, random, rbtrees,
                     solution_sequences, sort, ugraphs, varnumbers, when, clpfd, clpb, dcg_basics
                   ]).

%!  loadable_library(@Spec) is semidet.
%   A clause may be read before the library that it calls is loaded. So those that are not autoloaded must
%   have no predicate that takes a goal.
loadable_library(Spec) :-
    Spec = library(Name),
    (   memberchk(Name, [clp/clpfd, clp/clpb, dcg/basics, yall, tabling, apply_macros])
    ->  true
    ;   safe_library(Name)
    ).

%!  argument_rule(@Goal, -Needed, -Test) is semidet.
%   Goal is safe if Test succeeds, which can be told once Needed is ground. Test is called in this module.
argument_rule(format(Format), Format, plain_format(Format)).
argument_rule(format(Format, _), Format, plain_format(Format)).
argument_rule(format(_, Format, _), Format, plain_format(Format)).
argument_rule(write_term(_, Options), Options, plain_options(Options)).
argument_rule(write_term(_, _, Options), Options, plain_options(Options)).
argument_rule(print(_), [], true).
argument_rule(print(_, _), [], true).
argument_rule(portray_clause(_), [], true).
argument_rule(term_string(_, _), [], true).
argument_rule(current_op(_, _, _), [], true).
argument_rule(op(_, _, Names), Names, unqualified(Names)).
argument_rule(Goal, Key, own_key(Key)) :-
    member(Goal, [nb_setval(Key, _), b_setval(Key, _), nb_getval(Key, _), b_getval(Key, _)]).
argument_rule(Goal, Flag, memberchk(Flag, Flags)) :-
    member(Goal, [set_prolog_flag(Flag, _), current_prolog_flag(Flag, _)]),
    Flags = [double_quotes, back_quotes, occurs_check, prefer_rationals, answer_write_options, bounded, max_integer, version].
argument_rule(Goal, Spec, loadable_library(Spec)) :-
    member(Goal, [use_module(Spec), ensure_loaded(Spec)]).
argument_rule(use_module(Spec, Imports), Spec-Imports, ( loadable_library(Spec), maplist(plain_import, Imports) )).
argument_rule(Goal, Specs, plain_specs(Specs)) :-
    member(Goal, [dynamic(Specs), discontiguous(Specs)]).
argument_rule(table(Specs), [], plain_specs(Specs)).
argument_rule(meta_predicate(Specs), [], unqualified_heads(Specs)).

:- public plain_format/1, plain_options/1, unqualified/1, own_key/1, plain_import/1, plain_specs/1, unqualified_heads/1.

%   ~@ calls a goal, and ~W takes options that can.
plain_format(Format) :-
    catch(text_to_string(Format, Text), error(_, _), fail),
    string_codes(Text, Codes),
    plain_codes(Codes).

plain_codes([]).
plain_codes([Code|Codes]) :-
    (   Code == 0'~
    ->  plain_directive(Codes)
    ;   plain_codes(Codes)
    ).

plain_directive([]).
plain_directive([Code|Codes]) :-
    (   Code == 0'`, Codes = [_|Rest]
    ->  plain_directive(Rest)
    ;   memberchk(Code, `0123456789*:`)
    ->  plain_directive(Codes)
    ;   memberchk(Code, `acdDeEfghHiIknNpqrRstw|+~`),
        plain_codes(Codes)
    ).

plain_options(Options) :-
    is_list(Options),
    forall(member(Option, Options),
           ( compound(Option),
             compound_name_arity(Option, Name, 1),
             memberchk(Name, [quoted, max_depth, numbervars, ignore_ops, spacing, fullstop, nl, priority, portray, cycles])
           )).

unqualified(Names) :-
    (   is_list(Names)
    ->  maplist(atom, Names)
    ;   atom(Names)
    ).

own_key(Key) :-
    atom(Key),
    \+ sub_atom(Key, 0, _, _, $).

plain_import(Import) :-
    ( Import = _/_ ; Import = _//_ ; Import = op(_, _, _) ).

plain_specs(Specs) :-
    nonvar(Specs),
    (   ( Specs = (A, B) ; Specs = [A|B] )
    ->  plain_specs(A),
        plain_specs(B)
    ;   Specs == []
    ->  true
    ;   ( Specs = Name/Arity ; Specs = Name//Arity )
    ->  atom(Name), integer(Arity), \+ reserved_head(Name)
    ;   compound_name_arguments(Specs, Name, Modes),    % of a table; lattice/1 and po/1 would name a goal
        \+ memberchk(Name, [:, as]),
        forall(member(Mode, Modes), ( var(Mode) ; atom(Mode) ))
    ).

unqualified_heads(Specs) :-
    (   subsumes_term((_, _), Specs)
    ->  Specs = (A, B),
        unqualified_heads(A),
        unqualified_heads(B)
    ;   compound(Specs),
        plain_specs(Specs)
    ).

%!  reserved_head(+Name) is semidet.
%   Prolog would call such a clause while it loads, or takes it for something other than a clause.
reserved_head(Name) :-
    (   memberchk(Name, [term_expansion, goal_expansion, :, :-, ?-, -->, =>, ?=>, :=, ',', '[|]'])
    ->  true
    ;   sub_atom(Name, 0, _, _, $)
    ).
