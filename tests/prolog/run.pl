% Runs the plunit tests inside the host. cluegrid's own modules are already there, precompiled.
% Any warning, such as one about a choice point left behind, fails the run.

run :-
    source_file(run, Here),
    file_directory_name(Here, Directory),
    atom_concat(Directory, '/*.plt', Pattern),
    expand_file_name(Pattern, [File|Files]),
    nb_delete('$cluegrid_program'),     % so that they load and print as under swipl
    '$set_typein_module'(user),
    asserta((user:message_hook(_, Kind, _) :- memberchk(Kind, [error, warning]), flag(complaints, N, N + 1), fail)),
    load_files(user:[File|Files], []),
    run_tests,
    flag(complaints, 0, 0).
