package web

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
)

var errNoNetwork = errors.New("this computer is on no network; join the one that your phone is on")

// listen opens a port, and gives the names by which it is reached, each with that port.
func listen(reach Reach) (listener net.Listener, hosts []string, err error) {
	bound, known := "127.0.0.1", []netip.Addr{netip.MustParseAddr("127.0.0.1")}
	if reach.LAN {
		bound, known = "0.0.0.0", ownAddresses()
	}
	if known == nil {
		return nil, nil, errNoNetwork
	}
	listener, err = net.Listen("tcp4", net.JoinHostPort(bound, strconv.Itoa(reach.Port)))
	if err != nil {
		return nil, nil, fmt.Errorf("cannot %w; choose another port, or 0 for any that is free", err)
	}
	port := listener.Addr().(*net.TCPAddr).AddrPort().Port()
	for _, address := range known {
		hosts = append(hosts, netip.AddrPortFrom(address, port).String())
	}
	return listener, hosts, nil
}

// ownAddresses is this machine's, on the networks that it has joined.
func ownAddresses() (all []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none there is no network
	for _, face := range interfaces {
		given, _ := face.Addrs() // likewise
		for _, address := range given {
			prefix, _ := netip.ParsePrefix(address.String())
			if a := prefix.Addr(); face.Flags&net.FlagRunning != 0 && a.Is4() && a.IsGlobalUnicast() {
				all = append(all, a)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b netip.Addr) int { return unlikeliness(a) - unlikeliness(b) })
	return all
}

// unlikeliness ranks a home's usual networks before those of containers and tunnels.
func unlikeliness(a netip.Addr) int {
	usual := []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"}
	return slices.IndexFunc(usual, func(network string) bool { return netip.MustParsePrefix(network).Contains(a) })
}
