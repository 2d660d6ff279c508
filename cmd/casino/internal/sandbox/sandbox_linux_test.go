package sandbox_test

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/longrun-casino/casino/cmd/casino/internal/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.RunHelper()
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func buildProbe(t *testing.T) string {
	t.Helper()
	probe := filepath.Join(t.TempDir(), "probe")
	if printed, err := exec.Command("cc", "testdata/probe.c", "-o", probe).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return probe
}

// Everything that the probe aims at is the test's own: files, listeners on loopback, and this process.
func TestAConfinedProgramTouchesOnlyItsOwnFolder(t *testing.T) {
	probe, private, work := buildProbe(t), t.TempDir(), t.TempDir()
	secret, given, socket := filepath.Join(
		private,
		"secret",
	), filepath.Join(
		private,
		"given",
	), filepath.Join(
		private,
		"s",
	)
	tcp, udp := must(net.Listen("tcp", "127.0.0.1:0")), must(net.ListenPacket("udp", "127.0.0.1:0"))
	defer tcp.Close()
	defer udp.Close()
	defer must(net.Listen("unix", socket)).Close()
	port := func(address net.Addr) string { return strings.TrimPrefix(address.String(), "127.0.0.1:") }
	self := strconv.Itoa(os.Getpid())
	t.Setenv("TEACHERS_TOKEN", "secret")

	for _, c := range []struct{ action, target, want string }{
		{"read", given, "done"},
		{"write", "notes", "done"},
		{"signal", "0", "done"},
		{"read", secret, "refused"},
		{"read", private, "refused"},
		{"read", "/proc/" + self + "/environ", "refused"},
		{"write", given, "refused"},
		{"write", secret + "-new", "refused"},
		{"delete", secret, "refused"},
		{"empty", secret, "refused"},
		{"truncate", secret, "refused"},
		{"chmod", secret, "refused"},
		{"touch", secret, "refused"},
		{"variable", "TEACHERS_TOKEN", "refused"},
		{"tcp", port(tcp.Addr()), "refused"},
		{"udp", port(udp.LocalAddr()), "refused"},
		{"unix", socket, "refused"},
		{"signal", self, "refused"},
		{"signal-by-file", self, "refused"},
	} {
		// Without confinement every attempt must work, or the test would prove nothing.
		for unconfined, want := range map[bool]string{false: c.want, true: "done"} {
			for _, file := range []string{secret, given} {
				if err := os.WriteFile(file, []byte("text"), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			policy := sandbox.Policy{Read: []string{probe, given}, Work: work, Unconfined: unconfined}
			got, err := sandbox.Command(t.Context(), policy, probe, c.action, c.target).CombinedOutput()
			if string(got) != want || err != nil {
				t.Errorf("%s %s, unconfined %v: %s, %v", c.action, c.target, unconfined, got, err)
			}
		}
	}
}

func TestAChildCannotOutliveItsProgram(t *testing.T) {
	probe := buildProbe(t)
	command := sandbox.Command(t.Context(), sandbox.Policy{Read: []string{probe}, Work: t.TempDir()}, probe, "linger")
	child := string(must(command.Output()))
	isRunning := func() bool {
		status, err := os.ReadFile("/proc/" + child + "/status")
		return err == nil && !strings.Contains(string(status), "(zombie)")
	}
	if !isRunning() || sandbox.Stop(command) != nil {
		t.Fatalf("the child %q did not start, or could not be stopped", child)
	}
	for wait := 0; wait < 500 && isRunning(); wait++ {
		time.Sleep(10 * time.Millisecond)
	}
	if isRunning() {
		t.Errorf("the child %s lives on", child)
	}
}
