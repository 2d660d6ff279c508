package terminal_test

import (
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/cmd/casino/internal/terminal"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/slots"
)

type alwaysSeven struct{}

func (alwaysSeven) IntN(int) int { return 6 }

// Each jackpot costs the machine 19 stakes: five of 10 leave it 50, and one of 2 leaves it 12.
func TestBreakingTheBank(t *testing.T) {
	var out, errOut strings.Builder
	console := terminal.NewConsole(strings.NewReader("10  10 10 10 10 10  10 2  1"), &out, &errOut, false)
	if err := console.Slots(slots.Machines()[0], alwaysSeven{}, false); err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(out.String(), "payout 40, your balance is 998.\nYou broke the bank!\nYou leave with 998.\n") {
		t.Errorf("the game ended:\n%s", &out)
	}
	if !strings.Contains(errOut.String(), "largest stake it can take is 2") {
		t.Errorf("the complaint is %q", &errOut)
	}
}

type nines struct{}

func (nines) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = '9'
	}
	return len(p), nil
}

func TestAVeryLongAnswerIsRefusedWithoutBeingStored(t *testing.T) {
	const length = 4 << 20
	var out, errOut strings.Builder
	in := io.MultiReader(io.LimitReader(nines{}, length), strings.NewReader(" 5"))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := terminal.NewConsole(in, &out, &errOut, false).Roulette(random.Secure())
	runtime.ReadMemStats(&after)
	if err != nil || !strings.Contains(errOut.String(), "too long") ||
		!strings.Contains(out.String(), "ending balance is 4.") {
		t.Errorf("%v: %q, %q", err, &errOut, &out)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > length/8 {
		t.Errorf("reading it allocated %d bytes", allocated)
	}
}
