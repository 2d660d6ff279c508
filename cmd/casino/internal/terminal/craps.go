package terminal

import (
	"fmt"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/random"
)

// AskSeed asks the opening question of the dice and craps dialogues, and returns the C generator for that seed.
func (c *Console) AskSeed() (games.Source, error) {
	seed, err := c.askFirstNumber("Enter seed value: ", random.Seeds())
	return random.NewC(int32(seed)), err
}

// Dice prints five rolls.
func (c *Console) Dice(source games.Source) error {
	for range 5 {
		c.printLine("%s", describeRoll(craps.Throw(source)))
	}
	return c.writeErr
}

// Craps plays games until the player declines another or the input ends. Under the simple rules it plays one game and
// asks nothing, as the assignment requires.
func (c *Console) Craps(rules craps.Rules, source games.Source) error {
	c.answered = true // a seed given as a flag counts as the first answer
	for {
		c.playCraps(rules, source)
		if rules == craps.Simple {
			return c.writeErr
		}
		again, err := c.askPlayAgain()
		if err != nil {
			return err
		}
		if !again {
			return c.writeErr
		}
	}
}

// askPlayAgain treats the end of the input as no.
func (c *Console) askPlayAgain() (again bool, err error) {
	_, err = c.ask("Play again? ", func(answer string) error {
		choice, err := games.Choice{Name: "answer", Options: []string{"y", "yes", "n", "no"}}.Parse(answer)
		again = choice == "y" || choice == "yes"
		return err
	})
	return again, err
}

func (c *Console) playCraps(rules craps.Rules, source games.Source) {
	game := craps.Game{Rules: rules}
	verdict := craps.RollAgain
	for !verdict.Decided() {
		roll := craps.Throw(source)
		game, verdict = game.Judge(roll.Sum())
		switch verdict {
		case craps.Win:
			c.printLine("%s Player wins!", describeRoll(roll))
		case craps.Lose:
			c.printLine("%s House wins!", describeRoll(roll))
		case craps.PointSet:
			c.printLine("%s setpoint is %d!", describeRoll(roll), game.Point)
		case craps.RollAgain:
			c.printLine("%s roll again", describeRoll(roll))
		}
	}
}

func describeRoll(roll craps.Roll) string {
	return fmt.Sprintf("Player rolled %d + %d = %d", roll[0], roll[1], roll.Sum())
}
