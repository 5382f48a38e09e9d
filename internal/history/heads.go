package history

import "slices"

// heads is the tree of steps that undo and redo move between, and the place in it.
// Nothing leaves it, so every step that was played can be reached again.
type heads struct {
	all []head // in the order played, so their ids rise
	at  int    // nowhere before the first step
}

// head is a step that undo stops at. Its numbers are places in heads.all.
type head struct {
	*step
	back   int   // where undo goes
	lines  []int // what was played from here, the newest last; copies share it, so it is never changed in place
	left   int   // the line that was last undone
	latest int   // the last head played here or beyond, as of the last undo to here
}

const nowhere = -1

// here is the head that the game stands at.
func (t *heads) here() *head { return &t.all[t.at] }

// add makes a step the newest line from here, and stands at it.
func (t *heads) add(s *step) {
	added := len(t.all)
	if t.at != nowhere {
		from := t.here()
		// The line that this one replaces is the first that `redo older` offers.
		if from.left != nowhere {
			from.promote(from.left)
		}
		from.promote(added)
		from.latest = added
	}
	t.all = append(t.all, head{step: s, back: t.at, left: nowhere, latest: added})
	t.at = added
}

// promote makes a line the newest.
func (h *head) promote(line int) {
	others := slices.DeleteFunc(slices.Clone(h.lines), func(other int) bool { return other == line })
	h.lines = append(others, line)
}

// moveTo stands at another head. An older line that has been played on is the newest once it is undone.
func (t *heads) moveTo(to int) {
	if from := t.here(); from.back == to {
		fork := &t.all[to]
		fork.left = t.at
		if from.latest > fork.latest {
			fork.latest = from.latest
			fork.promote(t.at)
		}
	}
	t.at = to
}

// seek stands at the head with an id, if there is one.
func (t *heads) seek(id int) {
	if i, found := slices.BinarySearchFunc(t.all, id, func(h head, id int) int { return h.id - id }); found {
		t.moveTo(i)
	}
}

// newest is where `redo` goes.
func (h *head) newest() int {
	if len(h.lines) == 0 {
		return nowhere
	}
	return h.lines[len(h.lines)-1]
}

// older is where `redo older` goes: to the line before the one last undone, so that each has its turn.
func (h *head) older() int {
	if len(h.lines) < 2 {
		return nowhere
	}
	if i := slices.Index(h.lines, h.left); i > 0 {
		return h.lines[i-1]
	}
	return h.lines[len(h.lines)-2]
}

// length is how many steps a line has, as `redo` follows it.
func (t *heads) length(line int) (steps int) {
	for ; line != nowhere; line = t.all[line].newest() {
		steps++
	}
	return steps
}
