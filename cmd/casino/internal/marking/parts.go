package marking

import (
	"context"
	"strconv"

	"github.com/longrun-casino/casino/cmd/casino/internal/submissions"
)

// partByBehaviour runs a program a few times, and returns the part of the craps lab that it plays, or 0 if that is not
// clear. It answers "n" after the seed, so that part 3 ends after one game.
func (m *marker) partByBehaviour(ctx context.Context, program builtProgram) int {
	const runs, rollsOfPart1 = 4, 5
	fiveRolls, oneGame := 0, 0
	for run := 0; run < runs && program.fault == nil; run++ {
		e := m.run(ctx, program, run, []string{strconv.Itoa(seedOf(run)), "n"})
		rolls := readRolls(e.output)
		if len(rolls) == 0 {
			return 0
		}
		switch afterDice := e.output[rolls[0].offset:]; {
		case submissions.WordsOfPart3.MatchString(afterDice):
			return 3
		case e.err != nil && e.took > slowRun:
			return 0
		case submissions.WordsOfAGame.MatchString(rolls[len(rolls)-1].said):
			oneGame++
		case len(rolls) == rollsOfPart1:
			fiveRolls++
		}
	}
	switch runs {
	case fiveRolls:
		return 1
	case oneGame:
		return 2
	}
	return 0
}

// wrongPart is the fault of a program that plays another part of the lab than the one being marked.
func wrongPart(played, wanted int) *fault {
	command := [...]string{1: "dice", 2: "craps --rules simple", 3: "craps"}[played]
	const reason = "It plays part %d of the lab, not part %d. To mark it as part %[1]d, use casino check %[3]s."
	return newFault(Rules, reason, played, wanted, command)
}
