package event

import "invader/internal/board"

// Mission is something that a headquarters can start.
type Mission uint8

// The seven operations, and then the missions that are another form of one, or of none.
const (
	NoMission Mission = iota
	Scout
	Search
	Hunt
	Blockade
	Battery
	Convoy
	Garrison
	Mines   // a Blockade with no units
	Shell   // the Battery fires
	Airlift // a Convoy with the Search's flier
	Reload  // a Convoy of shells
	Hire    // a worker
	Missions

	// OperationSlots is how many places a headquarters needs for its operations.
	OperationSlots = Mines
)

// Operations is the missions that each have a place in a Corps.
const Operations board.Set[Mission] = 1<<OperationSlots - 1<<Scout

// Names spells each Mission as scripts and packs do.
func (Mission) Names() []string {
	return []string{
		"none", "scout", "search", "hunt", "blockade", "battery", "convoy", "garrison", "mines", "shell", "airlift",
		"reload", "worker",
	}
}

func (m Mission) String() string { return m.Names()[m] }

// Op is the operation that a mission is a form of; NoMission for Hire.
func (m Mission) Op() Mission {
	if m < OperationSlots {
		return m
	}
	return [...]Mission{Blockade, Battery, Convoy, Convoy, NoMission}[m-OperationSlots]
}

// Rule is the one that describes a mission.
func (m Mission) Rule() Rule {
	if m == Hire {
		return H4
	}
	return H6 + Rule(m.Op()-Scout)
}

// Result is what an operation did.
type Result uint8

// The results.
const (
	NoResult Result = iota
	MovedOn
	Returned
	FoundNobody
	StoodBy
	DugIn
	Hit
	Spent
	Delivered
	Broken
	Stands
	Captured
	Freed
	Swept
	Plundered
)

// Names spells each Result as JSON does.
func (Result) Names() []string {
	return []string{
		"", "moved-on", "returned", "found-nobody", "stood-by", "dug-in", "hit", "spent", "delivered", "broken",
		"stands", "captured", "freed", "swept", "plundered",
	}
}

func (r Result) String() string { return r.Names()[r] }

// Report is what a line of an invader's journal records.
type Report uint8

// The reports.
const (
	NoReport Report = iota
	Sighted
	Fought
	Spotted
	MissedCheckIn
	FoundRemains
	LostTrack
	LostUnits
)

// Names spells each Report as JSON does.
func (Report) Names() []string {
	return []string{"", "seen", "battle", "search", "investigation", "remains", "lost-track", "loss"}
}

func (r Report) String() string { return r.Names()[r] }
