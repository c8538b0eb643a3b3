from tests.stress.monkey import Monkey


def test_a_short_run_of_random_actions(user, tmp_path):
    assert len(list(Monkey(user, tmp_path, seed=1).run(400))) == 400
