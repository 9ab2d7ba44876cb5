/* Saving the game in progress, and finding it again. */
#include "store/journal.h"
#include "store/library.h"
#include "store/record.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Journal journal;
    Match match;
} Player;

static Player new_player(const char *notation)
{
    return (Player){.match = match_from(notation, "")};
}

static Player resume(Error *error)
{
    Player player = {0};
    Text path = {0};
    assert_true(library_last_unfinished(&player.match, &path, error));
    journal_adopt(&player.journal, text_string(&path));
    text_free(&path);
    return player;
}

static Player resumed_player(void)
{
    Error error;
    return resume(&error);
}

static void leave(Player *player)
{
    journal_free(&player->journal);
    match_free(&player->match);
}

/* Whether the player was left untroubled. */
static bool play(Player *player, const char *text)
{
    const Move move = move_from(&player->match.position, text);
    Error notice;
    match_play(&player->match, &move);
    return journal_save(&player->journal, &player->match, &notice);
}

/* How many games a shelf holds. Each must be whole. */
static size_t count_games(Shelf shelf)
{
    SavedGames games = {0};
    library_list(shelf, &games);
    const size_t count = games.count;
    for (size_t i = 0; i < count; i++) {
        Match match;
        Error error;
        assert_true(record_load(games.items[i].path, &match, &error));
        match_free(&match);
    }
    library_free(&games);
    return count;
}

TEST(a_game_resumes_with_its_undo_history_and_is_shelved_when_it_ends)
{
    path_use_fresh_home();
    Player player = new_player("nim 3 4");
    Error error;
    assert_true(play(&player, "A 3") && play(&player, "B 1") && match_undo(&player.match));
    assert_true(journal_save(&player.journal, &player.match, &error));
    leave(&player);

    player = resumed_player();
    assert_position(&player.match.position, "nim 3 4");
    assert_true(match_redo(&player.match) && play(&player, "B 3"));
    assert_int_equal(count_games(SHELF_UNFINISHED), 0);
    assert_int_equal(count_games(SHELF_FINISHED), 1);

    assert_true(match_undo(&player.match) && play(&player, "B 1"));
    assert_int_equal(count_games(SHELF_UNFINISHED), 1);
    assert_int_equal(count_games(SHELF_FINISHED), 1);
    leave(&player);
}

TEST(two_copies_in_one_game_each_keep_their_own_line)
{
    path_use_fresh_home();
    Player first = new_player("nim 9 9");
    assert_true(play(&first, "A 1"));
    Player second = resumed_player();
    assert_true(play(&second, "B 5") && play(&first, "A 2") && play(&second, "B 1"));
    assert_int_equal(count_games(SHELF_UNFINISHED), 2);
    assert_file_holds(first.journal.path.bytes, first.journal.on_disk.bytes);
    assert_file_holds(second.journal.path.bytes, second.journal.on_disk.bytes);
    assert_contains(first.journal.on_disk.bytes, "2. A 2");
    assert_contains(second.journal.on_disk.bytes, "3. B 1");
    leave(&first);
    leave(&second);
}

/* Saves move after move in a process of its own, writing a byte to `saves` after each. */
static pid_t start_saving_for_ever(int saves)
{
    const pid_t child = fork();
    if (child == 0) {
        Player player = new_player("nim 1000000");
        while (play(&player, "A 1") && write(saves, "", 1) == 1) {
        }
        _exit(EXIT_FAILURE);
    }
    close(saves);
    return child;
}

TEST(a_kill_at_any_moment_loses_no_saved_move)
{
    Random random = {5};
    for (int round = 0; round < 25; round++) {
        int ends[2];
        char byte = 0;
        int status = 0;
        path_use_fresh_home();
        assert_int_equal(pipe(ends), 0);
        const pid_t child = start_saving_for_ever(ends[1]);
        assert_int_equal(read(ends[0], &byte, 1), 1);
        nanosleep(&(struct timespec){.tv_nsec = (long)random_between(&random, 0, 4000000)}, NULL);
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));
        size_t saves = 1;
        while (read(ends[0], &byte, 1) == 1) {
            saves++;
        }
        close(ends[0]);

        Player player = resumed_player();
        assert_in_range(player.match.cursor, saves, saves + 1);
        assert_int_equal(count_games(SHELF_UNFINISHED), 1);
        leave(&player);
    }
}

TEST(a_full_disk_is_told_once_and_loses_nothing)
{
    path_use_fresh_home();
    Player player = new_player("nim 9 9");
    assert_true(play(&player, "A 1"));

    /* Writes now fail part of the way through, as they do on a full disk. */
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, roomy.rlim_max});
    const bool first_was_quiet = play(&player, "A 1");
    const bool second_was_quiet = play(&player, "A 1");
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_false(first_was_quiet);
    assert_true(second_was_quiet);

    Player other = resumed_player();
    assert_position(&other.match.position, "nim 8 9");
    leave(&other);
    assert_true(play(&player, "A 1"));
    other = resumed_player();
    assert_position(&other.match.position, "nim 5 9");
    assert_int_equal(count_games(SHELF_UNFINISHED), 1);
    leave(&other);
    leave(&player);
}

TEST(play_goes_on_with_no_home_or_one_that_cannot_be_written)
{
    for (int round = 0; round < 2; round++) {
        path_use_fresh_home();
        assert_int_equal(round == 0 ? unsetenv("HOME") : setenv("HOME", "/dev/null/home", 1), 0);
        Player player = new_player("nim 9 9");
        assert_false(play(&player, "A 1"));
        assert_true(play(&player, "A 1"));
        leave(&player);
    }
}

TEST(a_damaged_or_newer_game_is_named_and_kept)
{
    static const char *const contents[] = {"nimber game 1\nstart: ni", "nimber game 99\n"};
    for (size_t i = 0; i < LENGTH(contents); i++) {
        path_use_fresh_home();
        Player player = new_player("nim 9 9");
        assert_true(play(&player, "A 1"));
        leave(&player);
        Text path = {0};
        Error error;
        assert_true(library_path(SHELF_UNFINISHED, "odd.txt", &path, &error));
        write_file(path.bytes, contents[i]);

        player = resume(&error);
        assert_contains(error.message, "odd.txt");
        assert_false(journal_copy_to(&player.journal, path.bytes, &error));
        assert_true(play(&player, "A 1"));
        assert_file_holds(path.bytes, contents[i]);
        leave(&player);
        text_free(&path);
    }
}

TEST(a_named_copy_is_written_through_a_link)
{
    path_use_fresh_home();
    const Path real = path_in_scratch("real.txt");
    const Path link = path_in_scratch("link.txt");
    write_file(real.text, "");
    assert_int_equal(symlink(real.text, link.text), 0);
    Player player = new_player("nim 9 9");
    Error error;
    assert_true(journal_copy_to(&player.journal, link.text, &error) && play(&player, "A 1"));
    assert_file_holds(real.text, player.journal.on_disk.bytes);
    leave(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_resumes_with_its_undo_history_and_is_shelved_when_it_ends),
        cmocka_unit_test(two_copies_in_one_game_each_keep_their_own_line),
        cmocka_unit_test(a_kill_at_any_moment_loses_no_saved_move),
        cmocka_unit_test(a_full_disk_is_told_once_and_loses_nothing),
        cmocka_unit_test(play_goes_on_with_no_home_or_one_that_cannot_be_written),
        cmocka_unit_test(a_damaged_or_newer_game_is_named_and_kept),
        cmocka_unit_test(a_named_copy_is_written_through_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
