program main
  real(8) :: x = 1
  integer :: n = 1
  call clear(x, 8)
  call clear(n, 4)
  if (x /= 0 .or. n /= 0) stop 1
end program
