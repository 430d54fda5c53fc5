// Appended to simcord's timeline.js, which takes a picture that loads late for the reader scrolling
// up, and then leaves every new message below the fold.
{
  const timeline = document.getElementById("channel-timeline");
  let isFollowing = true;
  let lastTop = 0;
  const follow = () => {
    const isAtBottom = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight <= 1;
    isFollowing = isAtBottom || (isFollowing && timeline.scrollTop >= lastTop);
    if (isFollowing) timeline.scrollTop = timeline.scrollHeight;
    lastTop = timeline.scrollTop;
  };
  timeline.addEventListener("scroll", follow);
  new ResizeObserver(follow).observe(document.getElementById("channel-message-list"));
}
