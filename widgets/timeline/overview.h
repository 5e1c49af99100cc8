#pragma once

#include "widgets/timeline/timeline.h"

namespace kamuro {

/// The whole show in a strip under the timeline. The part in view is framed, and can be dragged.
class Overview : public QWidget {
    Q_OBJECT

public:
    Overview(Document& document, const Playback& playback, Timeline& timeline);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double xOf(double time) const;
    double timeAt(double x) const;
    void drawCues();

    Document& m_document;
    const Playback& m_playback;
    Timeline& m_timeline;
    QImage m_cues;
    std::weak_ptr<const Show> m_drawn;
    double m_seconds = 1;
    double m_grabbed = 0; ///< Seconds from the left of the view.
    int m_playheadX = 0;
};

} // namespace kamuro
