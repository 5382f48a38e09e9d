package main

import "runtime/debug"

// release is set by the linker when archives are built.
var release string

// version is the release, or else what Go recorded of the commit that was built.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
