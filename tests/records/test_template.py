import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.records.template import kept_spans, mask, varying_spans


@pytest.mark.parametrize(
    ("message", "one", "other"),
    [
        ("No module named 'PySide{}'", 2, 6),
        ("no kernel for DT_UINT{}", 8, 16),
        ("cannot legalize tensor<2x8x{}>", "i8", "i32"),
        ("libnvinfer.so.{}: cannot open shared object file", 8, 10),
        ("version `CXXABI_1.3.{}' not found", 9, 13),
        ("No matching distribution found for onnx==1.{}.0", 14, 15),
        ("E{}: the operator failed", 19999, 40021),
        ("worker exited with code {}", 1, 137),
        ("cannot read /tmp/{}", "weights.bin", "vocab.txt"),
        ("Xid (PCI:0000:3b:00): {}, pid=7", 48, 79),
        ("unrecognized option '-mavx512{}'", "bf16", "fp16"),
        ("no kernel for gfx{}", 1030, 1100),
        ("no weights for llama-{}b", 7, 13),
        ("missing key layers.{}.attn", 0, 7),
        ("pool.cc:{}:3: error: expected a name", 8, 21),
    ],
)
def test_what_says_which_failure_it_is_stays(message, one, other):
    assert mask(message.format(one)) != mask(message.format(other))


@pytest.mark.parametrize(
    ("message", "one", "other"),
    [
        ("cannot reach {}:29500", "gpu-a07", "trainer12.example.org"),
        ("lost host={}", "amber", "birch"),
        ("request {} was aborted", "cmpl-9f2c81d07a", "cmpl-00b7e4aa31"),
        ("request_id={} failed", "Zx81Kq", "77"),
        ("cannot decode {}", "data/cats/a.jpg", "data/dogs/rex_2.png"),
        ("cannot write /tmp/{}/out.bin", "tmpa8x_k2ld", "tmpzzqwerty"),
        ("bad pointer {}", "0x7f3a10", "0x55e0c2b1"),
        ("cannot allocate {}", "512 MiB", "1.50 GiB"),
        ("cannot reach [{}]:8001", "fd00:1::1c", "2001:db8:0:b::a2f"),
        ("Xid (PCI:0000:{}:00): 79, pid=7", "3b", "d8"),
        ("STEP 7.0 ON {} CANCELLED", "gpu-a-017", "curie"),
        ("ECC error on {}", "gpu-a-017", "gpu-c-204"),
        ("Nodes gpu[{}] not responding", "017-019", "004,112"),
        ("{}: task 0: Killed", "nid001", "dgx-c11"),
        ("cannot connect to ({}, 29500)", "node-gpu07", "hm112"),
        ("{} is over the quota", "one@example.org", "two.three@example.com"),
        ("gave up after {}", "1h2m3s", "14m7.5s"),
        ("cannot write </torch_{}>", "18804_3920571146_12", "22017_840017733_0"),
        ("rank{} gave up", 3, 120),
        ("ranks [{}] did not arrive", "1", "2, 5, 7"),
        ("lost the actor{}", "", " [repeated 3x across cluster]"),
    ],
)
def test_what_says_only_who_was_hit_goes(message, one, other):
    assert mask(message.format(one)) == mask(message.format(other))


PIECES = ["code ", "PyQt", "host=", "/tmp/", "rank", "0x", ".png", "error", "MiB"]
PIECES += ["on ", "gpu-", "b", "h", "m", "@", *" :.,-_/'af()[]"]
MESSAGES = st.lists(st.sampled_from(PIECES) | st.integers(0, 99_999).map(str)).map("".join)


@given(MESSAGES, st.randoms())
def test_only_digits_in_kept_spans_change_a_template(message, rng):
    kept = {at for start, end in kept_spans(message) for at in range(start, end)}
    changed = "".join(
        rng.choice("0123456789") if each.isdigit() and at not in kept else each
        for at, each in enumerate(message)
    )
    assert mask(changed) == mask(message)


@given(MESSAGES | st.text())
def test_values_come_in_order_and_do_not_overlap(message):
    edges = [0, *(edge for span in varying_spans(message) for edge in span), len(message)]
    assert edges == sorted(edges)
