package terminal

import (
	"fmt"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/slots"
)

// Slots plays one session. If debug is true, it prints the machine's balance after every message.
func (c *Console) Slots(machine *slots.Machine, source games.Source, debug bool) error {
	sitting := machine.Sit(0)
	if debug {
		c.afterMessage = func() { c.print(fmt.Sprintf("[debug] machine balance: %d\n", sitting.Bank)) }
		c.afterMessage()
	}
	amount, err := c.askFirstNumber("Enter the amount of currency you have available: ", games.Amounts())
	if err != nil {
		return err
	}
	sitting = machine.Sit(amount)
	stakes := slots.Stakes()
	prompt := fmt.Sprintf("Place your bet (%d-%d, 0 to leave): ", stakes.Min, stakes.Max)
	leaving := false
	for !leaving && !sitting.Over() {
		answered, err := c.ask(prompt, func(answer string) error {
			zero := games.Range{Min: 0, Max: 0}
			if _, err := zero.Parse(answer); err == nil { // 0, however it is written
				leaving = true
				return nil
			}
			stake, err := stakes.Parse(answer)
			if err != nil {
				return err
			}
			var spin slots.Spin
			sitting, spin, err = sitting.Play(stake, source)
			if err != nil {
				return err
			}
			c.printLine("Reels: %s, payout %d, your balance is %d.",
				strings.Join(machine.Faces(spin.Stops), " "), spin.Payout, sitting.Balance)
			return nil
		})
		if err != nil {
			return err
		}
		leaving = leaving || !answered
	}
	if sitting.BankBroken() {
		c.printLine("You broke the bank!")
	}
	c.printLine("You leave with %d.", sitting.Balance)
	return c.writeErr
}
