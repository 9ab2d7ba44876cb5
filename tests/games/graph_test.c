/* Graphs as people write and save them, and at their limits. */
#include "games/graph/dag.h"
#include "games/registry.h"
#include "rules/notation.h"
#include "solve/solver.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

#include <stdio.h>

#define BYTES(literal) literal, sizeof(literal) - 1

/* Saves the bytes, and returns a position with a token on vertex a of that file's graph. */
static Path saved(const char *bytes, size_t size)
{
    const Path path = path_in_scratch("My Graph.txt");
    write_bytes(path.text, bytes, size);
    Path position;
    assert_in_range(snprintf(position.text, sizeof position.text, "graph file=\"%s\" a", path.text),
                    1, sizeof position.text - 1);
    return position;
}

TEST(edges_read_as_people_type_them)
{
    assert_printed_as("graph A B edges=A->B,B→C，a-c", "graph edges=a-b,b-c,a-c a b");
    assert_printed_as("graph edges=[a-b, b - c] a", "graph edges=a-b,b-c a");
    assert_printed_as("graph edges=b-c,a-b,b-c,a-b a", "graph edges=b-c,a-b a");
    assert_printed_as("graph edges=a-b lone a lone", "graph edges=a-b lone a lone");
}

TEST(names_stay_text)
{
    assert_printed_as("graph edges=01-1,1e3-1000,nim-misere 01 1e3 nim misere",
                      "graph edges=01-1,1e3-1000,nim-misere 01 1e3 nim misere");
    assert_printed_as("graph edges=5-x,x-6 5; x; 6", "graph edges=5-x,x-6 5, x 6");
    assert_printed_as("graph edges=2x-3 2x; 3", "graph edges=2x-3 2x, 3");
    assert_printed_as("graph edges=起点-v_1.2 起点", "graph edges=起点-v_1.2 起点");
    assert_printed_as("graph edges=1-100,100-200 1 100", "graph edges=1-100,100-200 1 100");
}

TEST(what_is_no_graph_is_named)
{
    assert_unreadable("graph a", STATUS_BAD_INPUT, "edges= or file=");
    assert_unreadable("graph edges=a-b,c a", STATUS_BAD_INPUT, "\"c\" is not an edge");
    assert_unreadable("graph edges=a-b-c a", STATUS_BAD_INPUT, "\"a-b-c\" is not an edge");
    assert_unreadable("graph edges=a<-b a", STATUS_BAD_INPUT, "\"a<\" cannot name");
    assert_unreadable("graph edges=a-b a-b", STATUS_BAD_INPUT, "\"a-b\" cannot name");
    assert_unreadable("graph edges=a-\x1B[2J a", STATUS_BAD_INPUT, "is not an edge");
    assert_unreadable("graph edges=a-b\xE2\x80\x8F a", STATUS_BAD_INPUT, "cannot name");
    assert_unreadable("graph edges=a-a a", STATUS_BAD_INPUT, ": a -> a");
    assert_unreadable("graph edges=s-a,a-b,b-c,c-a,c-d d", STATUS_BAD_INPUT, ": a -> b -> c -> a");
}

TEST(files_read_as_people_save_them)
{
    static const char printed[] = "graph edges=a-b,b-c a";
    assert_printed_as(saved(BYTES("a b\nb c\n")).text, printed);
    assert_printed_as(saved(BYTES("\xEF\xBB\xBF# mine\r\n\r\nA -> B; # one\r\n\tb\tc")).text,
                      printed);
    assert_printed_as(saved(BYTES("\"a\",\"b\"\r,\rb,c,\r\x1A")).text, printed);
    assert_printed_as(saved(BYTES("\xFF\xFE"
                                  "a\0-\0b\0\r\0\n\0b\0-\0c\0"))
                          .text,
                      printed);
    assert_printed_as(saved(BYTES("a \xD6\xD5\xB5\xE3\n")).text, "graph edges=a-终点 a");
}

TEST(faults_in_files_are_given_by_line)
{
    assert_unreadable(saved(BYTES("a b\n\nb c 7\n")).text, STATUS_BAD_INPUT, "Line 3: \"b c 7\"");
    assert_unreadable(saved(BYTES("a b\nb\n")).text, STATUS_BAD_INPUT, "Line 2: \"b\" is not");
    assert_unreadable(saved(BYTES("a =cmd\n")).text, STATUS_BAD_INPUT, "Line 1: \"=cmd\" cannot");
    assert_unreadable(saved(BYTES("# nothing\n")).text, STATUS_BAD_INPUT, "no edges");
    assert_unreadable(saved(BYTES("a b\nb a\n")).text, STATUS_BAD_INPUT, "a -> b -> a");

    Text missing = {0};
    text_printf(&missing, "graph file=\"%s\" a", path_in_scratch("absent").text);
    assert_unreadable(text_string(&missing), STATUS_BAD_INPUT, "No such file");
    text_free(&missing);
}

TEST(a_path_may_be_as_long_as_the_limit)
{
    Text text = {0};
    text_add(&text, "graph 1 edges=0-1");
    for (Number vertex = 1; vertex < DAG_MAX_ARROWS; vertex++) {
        text_printf(&text, ",%s-%s", NUMERAL(vertex), NUMERAL(vertex + 1));
    }
    Position position = {0};
    Error error;
    Number value = 0;
    Solver *solver = solver_new();
    assert_true(notation_read(&all_games, text_string(&text), &position, &error));
    assert_true(solver_value(solver, &position, &value));
    assert_int_equal(value, 1);
    solver_free(solver);
    position_free(&position);

    text_add(&text, ",0-2");
    assert_unreadable(text_string(&text), STATUS_BEYOND_LIMIT, "1000000 edges");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_read_as_people_type_them),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(what_is_no_graph_is_named),
        cmocka_unit_test(files_read_as_people_save_them),
        cmocka_unit_test(faults_in_files_are_given_by_line),
        cmocka_unit_test(a_path_may_be_as_long_as_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
