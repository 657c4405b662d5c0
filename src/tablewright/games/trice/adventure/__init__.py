"""The adventure around the fights: the party, the ring, and entries 0, 10, 20 and 30. `steps` drives it all."""
