#pragma once

#include "core/render/quality_governor.h"
#include "core/render/render_thread.h"

#include <QWidget>

namespace kamuro {

/// Shows a show at a time, drawn off the GUI thread at the screen's own pixels.
class SkyView : public QWidget {
    Q_OBJECT

public:
    explicit SkyView(QWidget* parent = nullptr);

    /// RenderSetup explains `keepsTrails`.
    void setShow(ShowRef show, bool keepsTrails = false);
    /// Pass `scrubbing` for a time that someone has jumped to.
    void setTime(double time, bool scrubbing = false);
    /// Shows a photograph whose shutter is open for so many seconds up to that time.
    void setPhotograph(ShowRef show, double time, double shutter);
    void setViewpoint(const Viewpoint& viewpoint);
    void rereadPhoto();

    /// From the next picture on.
    void setQuality(QualityGovernor::Quality quality) { m_quality = quality; }

    const ShowRef& shown() const { return m_show; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// The camera pose of the picture on screen. Nothing for the fixed camera.
    std::optional<Pose> pose() const;
    /// In the widget's coordinates, for what is painted over the sky and for the pointer.
    Camera camera() const;
    /// The picture on screen, and its time. They lag a request by the time that it takes to draw.
    const QImage& picture() const { return m_picture; }
    double pictureTime() const { return m_pictureTime; }

    bool isDrawing() const { return m_thread.isBusy(); }
    /// The progress of a picture that is slow to draw, from 0 to 1.
    std::optional<double> slowProgress() const { return m_thread.slowProgress(); }

signals:
    /// How long a picture took to draw.
    void drawn(double seconds);
    void pictureRequested();

protected:
    /// Fits the show's picture inside the widget, in the show's aspect ratio.
    void makeWindow() { m_viewpoint.isWindow = true; }
    /// Leaves out the scene, so that what is behind the window shows. Call it before the window is shown.
    void makeTransparent();
    void paint(QPainter& painter);
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QSize pixelSize() const;
    void requestPicture(bool scrubbing = false);

    ShowRef m_show;
    bool m_keepsTrails = false;
    Background m_background = Background::NightSky;
    double m_time = 0;
    double m_shutter = 0;
    QualityGovernor::Quality m_quality;
    Viewpoint m_viewpoint;
    QSize m_requestedSize;
    QImage m_picture;
    double m_pictureTime = 0;
    std::optional<Pose> m_picturePose;
    RenderThread m_thread;
};

} // namespace kamuro
