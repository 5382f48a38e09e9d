package dice

// Luck is a game's chance. Each use has its own stream, keyed by the seed and
// the card's number, so that undoing or slipping in a move leaves the rest alone.
type Luck struct {
	Seed     uint64 `json:"seed"`
	Cards    Stream `json:"cards"`
	Dice     Stream `json:"dice"`
	Picks    Stream `json:"picks"`
	Battles  Stream `json:"battles"`
	Thinking Stream `json:"thinking"`
	Player   Stream `json:"player"`
	Hand     Stream `json:"hand"`
}

// Key starts every stream afresh for a card. A salt other than 0 is a re-roll.
func (l *Luck) Key(card int, salt uint64) {
	root := Stream(l.Seed).Fork(uint64(card) ^ salt<<32)
	l.Cards = Stream(root.Next())
	l.Dice = Stream(root.Next())
	l.Picks = Stream(root.Next())
	l.Battles = Stream(root.Next())
	l.Thinking = Stream(root.Next())
	l.Player = Stream(root.Next())
	l.Hand = Stream(root.Next())
}
