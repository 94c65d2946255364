"""Ways around a running exam: another invitation of the same person, and an account that was not invited."""
from assigning import Assigned

JUMP = [{"id": "jump"}]


def has_hints(client, within=""):
    problem = client.get(f"/api/problems/jump{within}")
    assert problem["can_explain"] == bool(problem["hints"])
    return problem["can_explain"]


def test_an_invitation_to_other_work_gives_no_help_during_an_exam(serve):
    server = serve(workers=0)
    warm_up = Assigned(server, "warm-up", problems=JUMP)
    exam = Assigned(server, "exam", problems=JUMP, feedback="verdict", minutes=30)
    Assigned(server, "for-accounts", problems=JUMP, feedback="verdict")
    ada, bob, sitting = warm_up.invite("ada"), warm_up.invite("bob"), exam.invite("ada")
    assert has_hints(ada)
    assert exam.start(sitting).status == 200
    assert not has_hints(ada) and has_hints(bob)
    assert ada.post("/api/explanations", problem="jump", input="1").status == 403
    assert [each["id"] for each in ada.get("/api/assignments")["assignments"]] == ["warm-up"]
    assert ada.get("/api/problems/jump")["assignment"] == "warm-up"
    assert ada.call("GET", exam.path).status == 403


def test_an_account_that_opens_an_exam_without_a_clock_no_longer_practises_its_problems(serve):
    server = serve(workers=0)
    ada, bob, cy = (server.add_user(name) for name in ("ada", "bob", "cy"))
    exam = Assigned(server, "exam", problems=JUMP, feedback="verdict")
    exam.invite("guest")
    assert has_hints(ada) and has_hints(bob)
    assert ada.get(exam.path)["problems"][0]["id"] == "jump"
    assert not has_hints(bob, "?assignment=exam")
    assert "jump" not in cy.call("GET", "/api/assignments").text
    assert [has_hints(client) for client in (ada, bob, cy)] == [False, False, True]
    assert set(exam.gradebook()) == {"ada", "bob", "guest"}
    assert exam.start(cy).json["ends_at"] is None and not has_hints(cy)
