:- module(cluegrid_english_memory,
          [ with_memory/3,
            recalled//4
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(book, [book_memory/2, set_memory_of_book/3]).

/** <module> Weighing a phrase once

A puzzle says "the person who wears" in most of its clues. What is remembered lasts for one reading of one puzzle.
*/

:- meta_predicate with_memory(+, -, 0), recalled(+, +, ?, 2, ?, ?).

%!  with_memory(+Book0, -Book, :Goal) is semidet.
with_memory(Book0, Book, Goal) :-
    setup_call_cleanup(trie_new(Memory), once(( set_memory_of_book(Memory, Book0, Book), Goal )), trie_destroy(Memory)).

%!  recalled(+Book, +Key, ?Result, :Rule)// is nondet.
%   As Rule, which may depend only on Book and Key, and may bind only Result.
recalled(Book, Key, Result, Rule, Notes, Rest) :-
    book_memory(Book, Memory),
    term_hash(Key, Hash),               % a trie would make a node for each part of the key
    (   trie_lookup(Memory, Hash, Known-Ways), Known == Key
    ->  true
    ;   findall(way(Result, Noted, End), call(Rule, Noted, End), Ways),
        trie_update(Memory, Hash, Key-Ways)
    ),
    member(way(Result, Notes, Rest), Ways).
