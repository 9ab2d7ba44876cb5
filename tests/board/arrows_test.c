/* Follows each arrow of a graph on the canvas, from its head back to its tail, as an eye would. */
#include "games/registry.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"
#include "tests/board/rig.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"
#include "ui/board/view.h"

enum {
    DEALS = 25,
    MOST_VERTICES = 10,
    NO_VERTEX = -1,
};

/* Of an 80x24 screen: beside the moves, and beside an explanation or a lesson's page. */
static const Point rooms[] = {{56, 17}, {40, 15}};

static Point add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static Number vertex_at(Rig *rig, Point at)
{
    const Event click = {.kind = EVENT_CLICK, .target = canvas_target_at(&rig->canvas, at)};
    Spot spot;
    return board_clicked(rig->board, &click, &spot) ? spot.place : NO_VERTEX;
}

static bool shows(const Rig *rig, Point at, Glyph glyph)
{
    return canvas_cell(&rig->canvas, at.x, at.y).character == glyph_in(rig->canvas.glyphs, glyph);
}

/* Whether a line that goes straight on could lie here; it passes under any that it crosses. */
static bool is_straight(const Rig *rig, Point at)
{
    return shows(rig, at, GLYPH_HORIZONTAL) || shows(rig, at, GLYPH_VERTICAL);
}

/* The one way back from a turn. In ASCII all turns look alike, and only their neighbours tell. */
static Point turn_back(Rig *rig, Point at, Point back)
{
    if (back.y != 0) {
        assert_true(shows(rig, at, back.y > 0 ? GLYPH_BOTTOM_RIGHT : GLYPH_TOP_RIGHT));
        return (Point){-1, 0};
    }
    Point way = {0, 0};
    for (int y = -1; y <= 1; y += 2) {
        const Point next = {at.x, at.y + y};
        if (shows(rig, at, y < 0 ? GLYPH_BOTTOM_LEFT : GLYPH_TOP_LEFT) &&
            vertex_at(rig, next) == NO_VERTEX &&
            (shows(rig, next, GLYPH_VERTICAL) ||
             shows(rig, next, y < 0 ? GLYPH_TOP_RIGHT : GLYPH_BOTTOM_RIGHT))) {
            assert_int_equal(way.y, 0);
            way.y = y;
        }
    }
    assert_int_not_equal(way.y, 0);
    return way;
}

static Number trace_back(Rig *rig, Point at, Point back)
{
    for (at = add(at, back); vertex_at(rig, at) == NO_VERTEX; at = add(at, back)) {
        back = is_straight(rig, at) ? back : turn_back(rig, at, back);
    }
    return vertex_at(rig, at);
}

static void assert_arrows_can_be_followed(const char *notation, Point room, GlyphSet glyphs)
{
    static const struct {
        Glyph glyph;
        Point way;
    } heads[] = {{GLYPH_HEAD_RIGHT, {1, 0}}, {GLYPH_HEAD_DOWN, {0, 1}}, {GLYPH_HEAD_UP, {0, -1}}};

    /* The vertices are clicked where a selection has them, in a picture with no cursor. */
    Rig rig = rig_open(notation, room.x, room.y, glyphs);
    board_set_mode(rig.board, BOARD_STILL);
    rig_draw(&rig);
    const size_t area = (size_t)room.x * (size_t)room.y;
    Cell *const still = memory_copy(rig.canvas.cells, area, sizeof *still);
    board_set_mode(rig.board, BOARD_SELECT);
    rig_draw(&rig);
    free(rig.canvas.cells);
    rig.canvas.cells = still;

    int seen[MOST_VERTICES][MOST_VERTICES] = {0};
    uint32_t count = 0;
    for (size_t i = 0; i < area * LENGTH(heads); i++) {
        const Point at = {(int)(i % area) % room.x, (int)(i % area) / room.x};
        const Point way = heads[i / area].way;
        if (shows(&rig, at, heads[i / area].glyph) && vertex_at(&rig, at) == NO_VERTEX) {
            const Number to = vertex_at(&rig, add(at, way));
            assert_in_range(to, 0, MOST_VERTICES - 1);
            seen[trace_back(&rig, at, (Point){-way.x, -way.y})][to]++;
            count++;
        }
    }
    const SceneGraph *const graph = &board_view(rig.board, 0)->scene.graph;
    bool whole = count == graph->first_arrow[graph->vertex_count];
    for (size_t from = 0; from < graph->vertex_count; from++) {
        for (uint32_t i = graph->first_arrow[from]; i < graph->first_arrow[from + 1]; i++) {
            whole = whole && seen[from][graph->targets[i]] == 1;
        }
    }
    if (!whole) {
        fail_msg("The arrows of %s lead astray:\n%s", notation, rig_draw(&rig));
    }
    rig_close(&rig);
}

static void assert_clear_in_every_room(const char *notation)
{
    for (size_t i = 0; i < LENGTH(rooms) * GLYPHS_COUNT; i++) {
        assert_arrows_can_be_followed(notation, rooms[i / GLYPHS_COUNT],
                                      (GlyphSet)(i % GLYPHS_COUNT));
    }
}

static const Game *graph_game(void)
{
    const Game *game = all_games.games;
    while (game->rules->presentation.look.kind != SCENE_GRAPH) {
        game++;
    }
    return game;
}

TEST(the_arrows_of_small_and_medium_deals_can_be_followed)
{
    Solver *solver = solver_new();
    Random random = {1};
    Position blank = game_blank(graph_game());
    for (int i = 0; i < DEALS; i++) {
        Position dealt = {0};
        Error error;
        assert_true(deal_position(solver, &blank, i % 4 == 0 ? SIZE_SMALL : SIZE_MEDIUM, DEAL_FAIR,
                                  &random, &dealt, &error));
        char *notation = notation_of(&dealt);
        assert_clear_in_every_room(notation);
        free(notation);
        position_free(&dealt);
    }
    position_free(&blank);
    solver_free(solver);
}

TEST(arrows_that_pass_many_layers_can_be_followed)
{
    assert_clear_in_every_room("graph edges=b-a,c-a,c-b,d-c,e-b,e-d,f-c,f-d,f-b e c");
    assert_clear_in_every_room("graph edges=a-b,a-c,a-d,a-e,b-c,b-d,b-e,c-d,c-e,d-e a");
}

TEST(a_selection_goes_to_the_vertex_that_lies_that_way)
{
    Rig rig = rig_open("graph edges=b-a,c-b,d-b c", rooms[0].x, rooms[0].y, GLYPHS_FULL);
    board_set_mode(rig.board, BOARD_SELECT);
    const char *const *const names = board_view(rig.board, 0)->scene.graph.names;
    const char *const keys_and_names[][2] = {{"l", "a"}, {"hh", "c"}, {"j", "d"}, {"l", "b"}};
    for (size_t i = 0; i < LENGTH(keys_and_names); i++) {
        rig_type(&rig, keys_and_names[i][0]);
        assert_string_equal(names[board_selection(rig.board).place], keys_and_names[i][1]);
    }
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arrows_of_small_and_medium_deals_can_be_followed),
        cmocka_unit_test(arrows_that_pass_many_layers_can_be_followed),
        cmocka_unit_test(a_selection_goes_to_the_vertex_that_lies_that_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
