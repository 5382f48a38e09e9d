package dialogue

import (
	"slices"

	"invader/internal/narrate"
	"invader/rules/event"
)

// Checklist is what the player has been told, and how far they have come in it.
type Checklist struct {
	Entries []narrate.Entry
	Done    map[int]bool
	At      int // the entry in hand
	First   int // of the page
	Seen    int // how many entries the front end has shown

	carried int // how many of the ticks were made on an earlier list
	earlier int // where that list starts in this one; 0 if there is none
}

// NewChecklist starts at the first step.
func NewChecklist(entries []narrate.Entry) Checklist {
	entries = slices.DeleteFunc(narrate.Spoken(entries), isQuestion)
	return Checklist{Entries: entries, Done: map[int]bool{}, At: max(0, slices.IndexFunc(entries, isStep))}
}

// isQuestion tells whether an entry puts a rule's question, as the prompt does too.
func isQuestion(e narrate.Entry) bool { return e.Event == event.Asked }

func isStep(e narrate.Entry) bool { return e.Role == narrate.Step }

func title(text string) narrate.Entry { return narrate.Entry{Role: narrate.Title, Text: text} }

// IsVerdict tells whether an entry says how the game ended.
func IsVerdict(e narrate.Entry) bool { return e.Event == event.Ended }

// OnlyNoted tells whether a command only took the player's word for a fact.
func OnlyNoted(told []narrate.Entry) bool { return len(told) == 1 && told[0].Event == event.Corrected }

func isRetrace(told []narrate.Entry) bool { return len(told) > 0 && told[0].Event == event.Retraced }

func find(entries []narrate.Entry, kind event.Kind) int {
	return slices.IndexFunc(entries, func(e narrate.Entry) bool { return e.Event == kind })
}

// Unread is the entries that have not been shown.
func (c *Checklist) Unread() []narrate.Entry { return c.Entries[c.Seen:] }

// weighty is the events that must be read although they move nothing. A pack's own note may ask for anything.
var weighty = []event.Kind{event.Engaged, event.Decided, event.Ended, event.Remark, event.OlderLine}

// Needed is how many entries it takes to reach the last that must be read.
func (c *Checklist) Needed() int {
	for i, e := range slices.Backward(c.Entries) {
		if isStep(e) || e.Role == News || slices.Contains(weighty, e.Event) {
			return i + 1
		}
	}
	return 0
}

// cutOffer parts entries from the offer of an older line of steps, which comes last.
func cutOffer(entries []narrate.Entry) (rest, offer []narrate.Entry) {
	if i := find(entries, event.OlderLine); i >= 0 {
		return entries[:i:i], entries[i:]
	}
	return entries, nil
}

// withdrawOffer drops that offer, once the game has moved on.
func (c *Checklist) withdrawOffer() {
	c.Entries, _ = cutOffer(c.Entries)
	c.Seen = min(c.Seen, len(c.Entries))
	c.Move(0)
}

// after puts an earlier list that has steps left between this one's title and its steps.
// Those say how each place must stand in the end, so they come last.
func (c *Checklist) after(earlier Checklist) {
	earlier.At = 0
	if earlier.Todo() < 0 {
		return
	}
	lead := []narrate.Entry{c.Entries[0], title("From before, unless you have done it:")}
	kept := earlier.Entries[:earlier.Needed()]
	c.Entries = slices.Concat(lead, kept, []narrate.Entry{title("Then, for the undo:")}, c.Entries[1:])
	c.At, c.carried, c.earlier = len(lead)+earlier.Todo(), len(earlier.Done), len(lead)
	for i := range earlier.Done {
		c.Done[len(lead)+i] = true
	}
}

// TurnPage goes on to what has not been shown.
func (c *Checklist) TurnPage() { c.First, c.At = c.Seen, c.Seen }

// Move takes another entry in hand.
func (c *Checklist) Move(by int) { c.At = max(0, min(c.At+by, len(c.Entries)-1)) }

// Current is the entry in hand, if there is any.
func (c *Checklist) Current() (narrate.Entry, bool) {
	if c.At >= len(c.Entries) {
		return narrate.Entry{}, false
	}
	return c.Entries[c.At], true
}

// Todo is the first step from the one in hand that is not ticked, or -1.
func (c *Checklist) Todo() int {
	for i := c.At; i < len(c.Entries); i++ {
		if isStep(c.Entries[i]) && !c.Done[i] {
			return i
		}
	}
	return -1
}

// Tick marks a step done, and moves on to the next, but never past what has not been shown.
func (c *Checklist) Tick() {
	if i := c.Todo(); i >= 0 && i < c.Seen {
		c.Done[i] = true
	}
	if next := c.Todo(); next >= 0 {
		c.At = min(next, c.Seen)
	}
}
