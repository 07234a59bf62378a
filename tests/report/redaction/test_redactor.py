import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.model import Input
from viewer.report.formats import Format
from viewer.report.redaction.redactor import Redactor
from viewer.report.render import render

# Put together here, so that no secret scanner takes this file for a leak.
FILLER = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7"


def redacted(text, versions=()):
    redactor = Redactor()
    redactor.keep_versions(versions)
    redactor.learn(text)
    return redactor.redact(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('File "/home/alice/train.py"', 'File "/home/<user-1>/train.py"'),
        ("/data/home/zhang.wei/x /Users/bob/y", "/data/home/<user-1>/x /Users/<user-2>/y"),
        ("/home/users/carol/run.py", "/home/users/<user-1>/run.py"),
        ("/home/user/project/run.py", "/home/<user-1>/project/run.py"),
        (r"C:\Users\Jo Smith\a.py", r"C:\Users\<user-1>\a.py"),
        (r"'C:\\Users\\张三\\a.py'", r"'C:\\Users\\<user-1>\\a.py'"),
        ("/tmp/torchinductor_alice/x", "/tmp/torchinductor_<user-1>/x"),
        ("USER=alice", "USER=<user-1>"),
        ("(base) alice@orion:~/src$ make", "(base) <user-1>@<host-1>:~/src$ make"),
        ("[alice@login2 src]$ make", "[<user-1>@<host-1> src]$ make"),
        ("gpu-07:311:402 [0] NCCL INFO Init", "<host-1>:311:402 [0] NCCL INFO Init"),
        ("n7a:3:4 [1] misc/socket.cc:49 NCCL WARN", "<host-1>:3:4 [1] misc/socket.cc:49 NCCL WARN"),
        ("[orion:04121] *** Process received", "[<host-1>:04121] *** Process received"),
        ("[orion:77   :0:77] Caught signal", "[<host-1>:77   :0:77] Caught signal"),
        ("  host      : orion.lab.example.edu", "  host      : <host-1>"),
        ("srun: error: cn042: task 3: Killed", "srun: error: <host-1>: task 3: Killed"),
        ("*** JOB 9 ON cn042 CANCELLED AT", "*** JOB 9 ON <host-1> CANCELLED AT"),
        ("node3: [rank9]: Killed", "<host-1>: [rank9]: Killed"),
        ("connect to [orion]:29500", "connect to [<host-1>]:29500"),
        ("init_method=tcp://orion:29500", "init_method=tcp://<host-1>:29500"),
        ("Mar  3 10:00:01 orion kernel: Xid", "Mar  3 10:00:01 <host-1> kernel: Xid"),
        ("at web-0.ml.svc.cluster.local.", "at <host-1>."),
        ("from 192.168.1.20 and 10.0.1.6.", "from <ip-1> and <ip-2>."),
        ("Connect to 8.8.8.8 failed", "Connect to <ip-1> failed"),
        ("peer [11.0.0.2]:4410, 11.0.0.3<99>", "peer [<ip-1>]:4410, <ip-2><99>"),
        ("driver at 172.16.0.9", "driver at <ip-1>"),
        ("via fe80::1c2:3%eth0 [2001:db8::7]:80", "via <ip-1>%eth0 [<ip-2>]:80"),
        ("mail a.b+c@example.co.uk.", "mail <email-1>."),
        ("https://bob:p@ss@example.org/x", "https://<user-1>:<secret-1>@example.org/x"),
        ("GET /f?X-Amz-Signature=0a1b2c&x=1", "GET /f?X-Amz-Signature=<secret-1>&x=1"),
        (f"bad hf_{FILLER} and ghp_{FILLER}", "bad <secret-1> and <secret-2>"),
        (f"Authorization: Bearer {FILLER}", "Authorization: Bearer <secret-1>"),
        (f"WANDB_API_KEY={FILLER} python", "WANDB_API_KEY=<secret-1> python"),
        ("AWS_SECRET_ACCESS_KEY=/abc/DEF+12345", "AWS_SECRET_ACCESS_KEY=<secret-1>"),
        ("{'password': 'open sesame'}", "{'password': '<secret-1>'}"),
        ("password=hunter2 token: abc123def456", "password=<secret-1> token: <secret-2>"),
        (f"serve --api-key {FILLER} --port 80", "serve --api-key <secret-1> --port 80"),
    ],
)
def test_private_values_are_replaced(text, expected):
    assert redacted(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Driver 24.1.0.1, CANN 8.0.0.beta1, upgrade from 8.5.3.1 to 8.6.1.6",
        "/opt/TensorRT-10.3.0.26/lib/libnvinfer.so.10.3.0.26 nvidia-curand-cu12==10.3.2.106",
        "TensorRT version: 10.0.1.6, driver 535.104.05, Windows 10.0.19045.1",
        "/usr/local/lib/python3.11/site-packages/torch/lib/libc10.so /root/.cache",
        "error code is 500002, EZ3002, 0x7f8ccdedb4fa, 2025-04-14-07:23:23.113.076",
        "listening on 0.0.0.0:8000, 127.0.0.1:29500, [::1]:80 and http://localhost:8000",
        "[engine.py:45812] [ir.h:as@226] [pid:12345] face::add x[1::2] 0000:3b:00.0",
        "[default1]:2031-01-05 09:08:07 ready",
        "memcpy@GLIBC_2.14 y = x@self.weight git@github.com:a/b.git ssh://git@example.org/a",
        "eos_token='<|endoftext|>', max_tokens=512, pad_token=151643, use_auth_token=True",
        "Unexpected token: foo; login(token=hf_token, password=password, api_key=args.key)",
        "export HF_TOKEN=$TOKEN; api_key=os.environ['K']; password: authentication failed",
        "copy to host: invalid argument; host=args.host; host='huggingface.co'; threading.local",
    ],
)
def test_what_a_maintainer_needs_survives(text):
    assert redacted(text) == text


def test_a_version_in_the_environment_survives_without_context():
    assert redacted("built for 10.3.0.26", ["10.3.0.26"]) == "built for 10.3.0.26"


def test_a_name_learnt_in_one_place_is_hidden_in_others():
    text = "/scratch/alice/alice_run malice on orion, not vega\n/home/alice\nhost: orion.lab.edu"
    assert redacted(text) == (
        "/scratch/<user-1>/<user-1>_run malice on <host-1>, not vega\n"
        "/home/<user-1>\nhost: <host-2>"
    )


def test_a_user_with_an_everyday_name_does_not_take_other_words():
    assert redacted("/home/dev/a /dev/shm 2.1.dev") == "/home/<user-1>/a /dev/shm 2.1.dev"


def test_a_name_that_is_also_a_word_is_hidden_only_as_a_folder():
    text = "/home/adam/a /data/adam/b optimizer=adam site-packages/keras/adam/c"
    assert redacted(text) == text.replace("/adam/", "/<user-1>/", 2)


def test_a_private_key_is_hidden_even_if_it_arrives_in_pieces():
    marker = "-----{} RSA PRIVATE KEY-----\n"
    pieces = [marker.format("BEGIN") + FILLER + "\n", FILLER[::-1] + "\n" + marker.format("END")]
    redactor = Redactor()
    for piece in pieces:
        redactor.learn(piece)
    assert redactor.redact("".join(pieces)).splitlines()[1:3] == ["<secret-1>", "<secret-2>"]


@pytest.mark.parametrize("format", Format)
def test_every_field_of_every_format_is_redacted_unless_turned_off(format, filled_with):
    found = filled_with("/home/alice/x 192.168.7.9")
    text = render(found, format)
    assert "alice" not in text
    assert "192.168" not in text
    if format is Format.JSON:
        assert json.loads(text)["redacted"] == {"user": 1, "ip": 1}
        assert [problem["fingerprint"] for problem in json.loads(text)["problems"]] == ["a1", "b2"]
    else:
        assert "Redacted: 1 user name, 1 IP address. Redaction is best effort" in text
    assert "alice" in render(found, format, redact=False)


def test_file_names_facts_and_the_baseline_are_learnt_from_and_redacted(analysis, problem):
    found = analysis(
        problem(title="alice lost orion", facts={"host": "orion"}),
        inputs=(Input("/home/alice/orion.log", 5),),
        environment={"CUDA": "/opt/cuda"},
    )
    text = render(found, Format.TEXT, baseline=analysis(environment={"CUDA": "/home/bob/cuda"}))
    assert "<user-1> lost <host-1>" in text
    assert "/home/<user-1>/<host-1>.log" in text
    assert "bob" not in text


@pytest.mark.parametrize(
    "unit",
    ["a", "a.", "a@", "1.", "a:", "://", "/home/", "token=", "-", "[a", "sshpass -p ", "{[", "\\"],
)
def test_a_long_repetitive_line_is_got_through(unit):
    hints = " @ nccl host key -- .local 1.2.3.4"
    assert redacted(f"{unit * (40_000 // len(unit))}{hints} /home/alice").endswith(">")


@given(st.text(st.characters(exclude_characters="\n")))
def test_a_name_is_hidden_whatever_stands_around_it(noise):
    assert "alice" not in redacted(f"{noise} /home/alice/ {noise}\udcff alice").split(" ")[-1]
