name: Add Up
