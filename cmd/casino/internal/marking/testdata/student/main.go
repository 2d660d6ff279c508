// Command student is a solution to each assignment. The last line of its own executable file, which a test adds, chooses
// the assignment and the mistakes, as in craps-forgets-12.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games/random"
)

var (
	game, mistake, _ = strings.Cut(lastLine(), "-")
	in, out          = bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	draw             func() int
)

func lastLine() string {
	self, _ := os.Open(os.Args[0])
	end := make([]byte, 64)
	self.Seek(-int64(len(end)), io.SeekEnd)
	self.Read(end)
	return string(end[bytes.LastIndexByte(end, '\n')+1:])
}

func has(name string) bool { return strings.Contains("+"+mistake+"+", "+"+name+"+") }

func say(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	for name, replacer := range map[string][]string{
		"crlf": {"\n", "\r\n"}, "typo": {"setpoint is", "set point is", "gained", "won"}, "shouts": {"House wins!", "\x1b[31mHOUSE WINS"},
		"bare": {"Player wins!", "WIN", "House wins!", "LOSE"}, "reminds": {" roll again", " setpoint is still there, roll again"},
		"banner": {"Enter seed", "Roll 5 + 2 to win.\nEnter seed", "Give the", "The ball lands on 0 to 64.\nGive the"}, "explains": {" Please", " That is after a fee of 1. Please"},
		"foreign": {"Player wins!", "Gewonnen", "House wins!", "Verloren", "roll again", "weiter"},
	} {
		if has(name) {
			text = strings.NewReplacer(replacer...).Replace(text)
		}
	}
	out.WriteString(text)
}

func ask(prompt string) (answer int) {
	say("%s", prompt)
	fmt.Fscan(in, &answer)
	return answer
}

func main() {
	if os.Getenv("STUDENT_CHILD") != "" {
		time.Sleep(time.Minute)
		return
	}
	seed := int(time.Now().Unix())
	if game != "roulette" && !has("unasked") {
		if typed := ask("Enter seed value: "); !has("clock") {
			seed = typed
		}
	}
	if has("unseeded") {
		seed = 1
	}
	if draw = random.NewC(int32(seed)).Rand; has("own-rand") {
		draw = rand.New(rand.NewPCG(uint64(seed), 1)).Int
	}
	if has("reseeds") {
		draw = func() int { return random.NewC(int32(seed)).Rand() }
	}
	map[string]func(){"dice": dice, "simple": craps, "craps": craps, "roulette": roulette}[game]()
	out.Flush()
	switch {
	case has("hangs"):
		time.Sleep(time.Minute)
	case has("crashes"):
		self, _ := os.FindProcess(os.Getpid())
		self.Kill()
	case has("forks"):
		child := exec.Command(os.Args[0])
		child.Env, child.Stdout = []string{"STUDENT_CHILD=yes"}, os.Stdout
		child.Start()
	}
}

func die() int {
	for has("mod8") || has("plus1") {
		if face := draw()%8 + map[bool]int{true: 1}[has("plus1")]; 1 <= face && face <= 6 {
			return face
		}
	}
	switch {
	case has("five"):
		return draw()%5 + 1
	case has("loaded"):
		return min(draw()%12+1, 6)
	case has("zero"):
		return draw() % 6
	}
	return draw()%6 + 1
}

func roll() int {
	if has("pauses") {
		out.Flush()
		time.Sleep(30 * time.Millisecond)
	}
	a, b := die(), die()
	if has("twins") {
		b = a
	}
	if has("sevens") {
		b = 7 - a
	}
	say("Player rolled %d + %d = %d", a, b, a+b+map[bool]int{true: 1}[has("sum") && a == 6 && b == 5])
	return a + b
}

func dice() {
	for range 5 - map[bool]int{true: 1}[has("four")] {
		roll()
		say("\n")
	}
}

func craps() {
	for again := "y"; again == "y" || has("loops"); {
		for point, later, over := 0, false, false; !over; later = true {
			sum := roll()
			wins := sum == point || point == 0 && (sum == 7 || sum == 11)
			loses := point == 0 && (sum <= 3 || sum == 12) || point != 0 && (sum == 7 || sum == 12)
			if later && sum == 12 && (has("forgets-12") || has("rare") && point == 10) {
				loses = false
			}
			switch over = wins || loses; {
			case wins && !has("swaps"), loses && has("swaps"):
				say(" Player wins!\n")
			case over:
				say(" House wins!\n")
			case point == 0 && game == "craps":
				point = sum
				say(" setpoint is %d!\n", point)
			default:
				say(" roll again\n")
			}
		}
		if game == "simple" || has("once") {
			return
		}
		say("Play again? ")
		again = "n"
		fmt.Fscan(in, &again)
	}
}

func roulette() {
	tokens := ask("Give the number of available tokens : ")
	for tokens > 0 || has("credit") {
		bet := ask("place your bet (negative to leave): ")
		if bet < 0 || bet == 0 && has("leaves-on-0") {
			break
		}
		if bet == 64 && has("picky") {
			continue
		}
		ball, net := draw()%map[bool]int{true: 64, false: 65}[has("short")], -1
		half := map[bool]int{true: 32, false: 33}[has("half")]
		switch above := bet - ball; {
		case ball == 0 && bet != 0 && (bet > 4 || !has("zero-pays")):
		case 0 <= above && above <= 4:
			net = []int{15, 7, 3, 1, 1}[above]
		case has("wraps") && above == -64:
			net = 7
		case above%2 == 0 && bet < half == (ball < half):
			net = 0
		}
		switch tokens += net; net {
		case -1:
			say("outcome is : %d, token lost, %d left to play.\n", ball, tokens)
		case 0:
			say("outcome is : %d, token kept, balance is %d.\n", ball, tokens)
		case 1:
			say("outcome is : %d, gained 1 token, balance is %d.\n", ball, tokens)
		default:
			say("outcome is : %d, gained %d tokens, balance is %d.\n", ball, net, tokens)
		}
	}
	if !has("no-fee") {
		tokens--
	}
	say("Your ending balance is %d.%s\n", tokens, map[int]string{1: " Please play again.", -1: " Pay the gambling fee."}[max(min(tokens, 1), -1)])
}
