package web_test

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

var binaryDir string

func TestMain(m *testing.M) {
	if size := os.Getenv(bareHandlerSize); size != "" {
		serveBare(size)
	}
	var err error
	binaryDir, err = os.MkdirTemp("", "casino")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaryDir)
	// The property tests are seeded and quick, unless flags say otherwise.
	if err = errors.Join(
		flag.Set("rapid.seed", "1"),
		flag.Set("rapid.checks", "40"),
		flag.Set("rapid.nofailfile", "true"),
	); err != nil {
		panic(err)
	}
	m.Run()
}

var buildBinary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binaryDir, "casino.exe") // Windows needs the suffix, and no other system minds it
	if output, err := exec.Command("go", "build", "-o", path, "../cmd/casino").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

func casinoCommand(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	path, err := buildBinary()
	if err != nil {
		tb.Fatal(err)
	}
	return exec.Command(path, args...)
}

// A process is the casino binary, serving on a loopback port.
type process struct {
	tb          testing.TB
	command     *exec.Cmd
	origin      string
	teacherLink string
	transport   *http.Transport
}

func serveCommand(tb testing.TB, dataDir string, flags ...string) *exec.Cmd {
	tb.Helper()
	return casinoCommand(tb, append([]string{"serve", "--addr", "127.0.0.1:0", "--data", dataDir}, flags...)...)
}

func startProcess(tb testing.TB, command *exec.Cmd) *process {
	tb.Helper()
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	p := &process{tb: tb, command: command, transport: &http.Transport{MaxIdleConnsPerHost: 4096}}
	tb.Cleanup(p.kill)
	lines := bufio.NewScanner(out)
	lines.Scan()
	p.origin = regexp.MustCompile(`http://\S+`).FindString(lines.Text())
	lines.Scan()
	p.teacherLink = teacherLink.FindString(lines.Text())
	if !strings.HasPrefix(p.origin, "http://127.0.0.1:") {
		tb.Fatalf("the server's first address is %q", p.origin)
	}
	return p
}

// kill stops the server at once, as kill -9 does.
func (p *process) kill() {
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
	p.transport.CloseIdleConnections()
}

func (p *process) visitor() *browser { return newBrowser(p.tb, p.transport, p.origin) }

// peakMegabytes is the most memory that the server has held, or 0 off Linux.
func (p *process) peakMegabytes() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(peak, &kibibytes)
	return kibibytes * 1024 / 1e6
}
